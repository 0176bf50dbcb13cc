import type { AST } from '@angular/compiler';

/**
 * An element, a text or a block, in one shape whichever syntax the template uses: `*ngIf` is an
 * `@if`, `*ngFor` a `@for`, and any other `*directive` an `ng-template`. Names are in lower case.
 */
export class TemplateNode {
  readonly children: TemplateNode[] = [];
  readonly attributes = new Map<string, string>();
  /** `[attr.title]` is here as `title`. */
  readonly inputs = new Map<string, AST>();
  /** The source of each event's handler. */
  readonly outputs = new Map<string, string>();
  readonly references: string[] = [];
  /** What a text shows, a loop repeats or a branch tests. An `@else` has none. */
  expression: AST | undefined;
  /** The branches of the `@if` that this is one of. */
  branches: readonly TemplateNode[] = [];
  /** The name that a loop gives each of its items. */
  item: string | undefined;
  /** A text without bindings. */
  text = '';
  /** The offsets of its start tag, in the template. */
  start = 0;
  end = 0;

  constructor(
    readonly tag: string,
    readonly parent?: TemplateNode,
  ) {
    parent?.children.push(this);
  }

  /** Whether it becomes an element of the page, and so can take attributes. */
  get isElement(): boolean {
    return !/^([#@:]|ng-(container|template|content)$)/.test(this.tag);
  }

  /** Whether it has one of these attributes, static or bound. */
  has(...names: string[]): boolean {
    return names.some((name) => this.attributes.has(name) || this.inputs.has(name));
  }

  /** From its parent up to the root. */
  ancestors(): TemplateNode[] {
    return this.parent ? [this.parent, ...this.parent.ancestors()] : [];
  }

  /** Itself or its nearest ancestor that passes the test. */
  closest(test: (node: TemplateNode) => boolean): TemplateNode | undefined {
    return test(this) ? this : this.parent?.closest(test);
  }

  contains(other: TemplateNode): boolean {
    return other.closest((each) => each === this) !== undefined;
  }

  /** What is inside it and passes the test, in the order of the source. */
  findAll(test: (node: TemplateNode) => boolean, found: TemplateNode[] = []): TemplateNode[] {
    for (const child of this.children) {
      if (test(child)) found.push(child);
      child.findAll(test, found);
    }
    return found;
  }

  holds(test: (node: TemplateNode) => boolean): boolean {
    return this.children.some((child) => test(child) || child.holds(test));
  }
}

export function commonAncestor(nodes: readonly TemplateNode[]): TemplateNode {
  return nodes[0].closest((each) => nodes.every((node) => each.contains(node)))!;
}

export function outermost(nodes: readonly TemplateNode[]): TemplateNode[] {
  const all = new Set(nodes);
  return nodes.filter((node) => !node.parent?.closest((each) => all.has(each)));
}

/** Whether the two are in different branches of one `@if`, and so never on the page together. */
export function areAlternatives(a: TemplateNode, b: TemplateNode): boolean {
  return a
    .ancestors()
    .some((branch) => branch.branches.some((other) => other !== branch && other.contains(b)));
}
