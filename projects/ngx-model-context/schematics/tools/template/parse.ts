import {
  AST,
  parseTemplate,
  TmplAstBoundAttribute,
  TmplAstBoundText,
  TmplAstContent,
  TmplAstElement,
  TmplAstForLoopBlock,
  TmplAstIfBlock,
  TmplAstLetDeclaration,
  TmplAstNode,
  TmplAstRecursiveVisitor,
  TmplAstSwitchBlock,
  TmplAstTemplate,
  TmplAstText,
  tmplAstVisitAll,
} from '@angular/compiler';
import { codeOf, sourceOf } from './expressions';
import { TemplateNode } from './template-node';

/** A template, and where in a file it is written. */
export interface TemplateSource {
  readonly path: string;
  readonly fileText: string;
  readonly text: string;
  readonly offset: number;
  /** What an inline template is quoted with. */
  readonly quote?: string;
}

export interface ParsedTemplate {
  readonly root: TemplateNode;
  /** What the names from `@let` and `as` stand for. */
  readonly aliases: ReadonlyMap<string, AST>;
  readonly error: { readonly message: string; readonly at: number } | undefined;
}

export function parse({ text, path, quote }: TemplateSource): ParsedTemplate {
  const { nodes, errors } = parseTemplate(text, path, {
    preserveWhitespaces: true,
    preserveLineEndings: true,
    escapedString: quote !== undefined,
  });
  const builder = new TreeBuilder();
  const [first] = errors ?? [];
  if (!first) tmplAstVisitAll(builder, nodes);
  builder.linkElseTemplates();
  const error = first && { message: first.msg.split('\n')[0], at: first.span.start.offset };
  return { root: builder.root, aliases: builder.aliases, error };
}

class TreeBuilder extends TmplAstRecursiveVisitor {
  readonly root = new TemplateNode('#root');
  readonly aliases = new Map<string, AST>();
  private current = this.root;

  override visitElement(element: TmplAstElement): void {
    const node = this.add(element.name.toLowerCase(), element, element.children);
    node.end = element.startSourceSpan.end.offset;
    copyBindings(element, node);
  }

  override visitContent(content: TmplAstContent): void {
    this.add('ng-content', content, content.children);
  }

  override visitTemplate(template: TmplAstTemplate): void {
    const isWritten = template.tagName === 'ng-template' && !template.templateAttrs.length;
    const attributes = isWritten
      ? [...template.attributes, ...template.inputs]
      : template.templateAttrs;
    const bound = (...names: string[]): AST | undefined =>
      attributes.filter(isBound).find(({ name }) => names.includes(name))?.value;
    const loop = bound('ngForOf', 'cdkVirtualForOf', 'rxForOf');
    const condition = bound('ngIf');
    const tag = loop ? '@for' : condition ? '@if' : 'ng-template';

    const node = this.add(tag, template, template.children);
    node.expression = loop ?? condition;
    if (condition) node.branches = [node];
    for (const { name, value } of template.variables) {
      if (condition) this.aliases.set(name, condition);
      else if (['', '$implicit', 'row'].includes(value)) node.item = name;
    }
    if (isWritten) copyBindings(template, node);
    else for (const each of attributes) copyAttribute(each, node);
  }

  override visitIfBlock(block: TmplAstIfBlock): void {
    const branches = block.branches.map((branch) => {
      const node = this.add('@if', branch, branch.children);
      node.expression = branch.expression ?? undefined;
      if (branch.expressionAlias) this.aliases.set(branch.expressionAlias.name, branch.expression!);
      return node;
    });
    for (const node of branches) node.branches = branches;
  }

  override visitSwitchBlock(block: TmplAstSwitchBlock): void {
    const node = this.add('@switch', block, []);
    node.expression = block.expression;
    node.branches = [node];
    this.within(node, () => super.visitSwitchBlock(block));
  }

  override visitForLoopBlock(block: TmplAstForLoopBlock): void {
    const node = this.add('@for', block, block.children);
    node.expression = block.expression;
    node.item = block.item.name;
    if (block.empty) this.add('@empty', block.empty, block.empty.children);
  }

  override visitLetDeclaration(declaration: TmplAstLetDeclaration): void {
    this.aliases.set(declaration.name, declaration.value);
  }

  override visitText(text: TmplAstText): void {
    if (text.value.trim()) this.add('#text', text, []).text = text.value;
  }

  override visitBoundText(text: TmplAstBoundText): void {
    this.add('#text', text, []).expression = text.value;
  }

  /** The template that `*ngIf="…; else other"` names is a branch of that `@if`. */
  linkElseTemplates(): void {
    for (const branch of this.root.findAll((node) => node.inputs.has('ngifelse'))) {
      const name = sourceOf(branch.inputs.get('ngifelse'));
      const others = this.root.findAll((node) => node.references.includes(name!));
      branch.branches = [branch, ...others];
      for (const other of others) other.branches = branch.branches;
    }
  }

  private add(tag: string, source: TmplAstNode, children: TmplAstNode[]): TemplateNode {
    const node = new TemplateNode(tag, this.current);
    node.start = source.sourceSpan.start.offset;
    this.within(node, () => tmplAstVisitAll(this, children));
    return node;
  }

  private within(node: TemplateNode, visit: () => void): void {
    this.current = node;
    visit();
    this.current = node.parent!;
  }
}

type Attribute = TmplAstTemplate['templateAttrs'][number];

function isBound(attribute: Attribute): attribute is TmplAstBoundAttribute {
  return attribute instanceof TmplAstBoundAttribute;
}

function copyAttribute(attribute: Attribute, node: TemplateNode): void {
  const name = attribute.name.toLowerCase();
  if (isBound(attribute)) node.inputs.set(name, attribute.value);
  else node.attributes.set(name, attribute.value);
  // A build may put a translation in its place.
  if (attribute.i18n) node.attributes.set('i18n', '');
}

function copyBindings(source: TmplAstElement | TmplAstTemplate, node: TemplateNode): void {
  for (const each of [...source.attributes, ...source.inputs]) copyAttribute(each, node);
  if (source.i18n) node.attributes.set('i18n', '');
  node.references.push(...source.references.map(({ name }) => name));
  for (const { name, handler } of source.outputs) {
    const key = name.toLowerCase();
    const code = codeOf(handler);
    // `[(ngModel)]` and `(ngModelChange)` are two handlers of one event.
    node.outputs.set(key, `${node.outputs.get(key) ?? ''}${code};`);
  }
}
