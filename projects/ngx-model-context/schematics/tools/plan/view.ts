import type { AST } from '@angular/compiler';
import { App } from '../app/app';
import { Component } from '../app/components';
import { DataFlow } from '../code/data-flow';
import { EffectReader, ReaderOptions } from '../code/effect-reader';
import { Effects } from '../code/effects';
import { pathsIn, rootOf } from '../template/expressions';
import {
  CLICKS,
  isButton,
  isControl,
  isKitDialog,
  isLink,
  isLoop,
  isTable,
} from '../template/kinds';
import { areAlternatives, TemplateNode } from '../template/template-node';

/** A component's template together with its code, and the parts of it that are spoken for. */
export class View {
  private static readonly known = new WeakMap<Component, View>();
  private readonly claimed = new Set<TemplateNode>();
  private readonly effects = new Map<string, Effects>();
  private dataFlow: DataFlow | undefined;
  private references: ReaderOptions['references'];

  static of(component: Component, app: App): View {
    const view = this.known.get(component) ?? new View(component, app);
    this.known.set(component, view);
    return view;
  }

  private constructor(
    readonly component: Component,
    readonly app: App,
  ) {}

  get root(): TemplateNode {
    return this.component.root;
  }

  get flow(): DataFlow {
    return (this.dataFlow ??= new DataFlow(this.component.code));
  }

  /** The view of the app's component that an element is. */
  viewAt(node: TemplateNode): View | undefined {
    const component = this.app.componentAt(node);
    return component && View.of(component, this.app);
  }

  /** Each element that is this component, with the view that it is in. */
  uses(): { view: View; node: TemplateNode }[] {
    const uses = this.app.usesOf(this.component);
    return uses.map(({ owner, node }) => ({ view: View.of(owner, this.app), node }));
  }

  claim(...nodes: TemplateNode[]): void {
    for (const node of nodes) this.claimed.add(node);
  }

  isClaimed(node: TemplateNode): boolean {
    return node.closest((each) => this.claimed.has(each)) !== undefined;
  }

  /** What the handlers of these events do, by default of all that it has. */
  effectsOf(node: TemplateNode, events?: readonly string[]): Effects {
    return this.read(node, events, undefined);
  }

  /** The same, less the loading that the page also does as it opens, as a save may end with. */
  ownEffectsOf(node: TemplateNode, events?: readonly string[]): Effects {
    return this.read(node, events, this.flow.loaders);
  }

  effectsOfMember(name: string): Effects {
    return new EffectReader(this.component.code).readHandler(`this.${name}`);
  }

  /** The names that an expression reads, with `@let` and `as` looked through. */
  namesIn(expression: AST | undefined): string[] {
    const names = new Set(pathsIn(expression).map(rootOf));
    for (const name of names) {
      for (const path of pathsIn(this.component.aliases.get(name))) names.add(rootOf(path));
    }
    return [...names];
  }

  /** A kit's dialog, or the app's wrapper round one. */
  readonly isDialog = (node: TemplateNode): boolean => {
    const projects = (dialog: TemplateNode): boolean =>
      isKitDialog(dialog) && dialog.holds(({ tag }) => tag === 'ng-content');
    return isKitDialog(node) || Boolean(this.app.componentAt(node)?.root.holds(projects));
  };

  /** A button, or the app's wrapper round one. */
  readonly isButton = (node: TemplateNode): boolean => {
    const inner = this.app.componentAt(node)?.root;
    if (!inner) return isButton(node) || (node.tag === 'a' && !isLink(node));
    const [first, ...others] = inner.findAll(isButton);
    return (
      Boolean(first) &&
      !inner.holds(isControl) &&
      !inner.holds(isLoop) &&
      others.every((each) => areAlternatives(first, each))
    );
  };

  /** Anything that reacts to a press. */
  readonly isPressable = (node: TemplateNode): boolean =>
    this.isButton(node) || isLink(node) || CLICKS.some((event) => node.outputs.has(event));

  dialogOf(node: TemplateNode): TemplateNode | undefined {
    return node.parent?.closest(this.isDialog);
  }

  /** Whether it can be on the page twice at once, where one name would stand for both. */
  isRepeated(node: TemplateNode): boolean {
    const repeats = (each: TemplateNode): boolean =>
      isLoop(each) || (each.item !== undefined && each.closest(isTable) !== undefined);
    const uses = this.app.usesOf(this.component);
    const lasting = uses.filter((use) => !use.node.closest(({ tag }) => tag === 'ng-template'));
    const isTwice = lasting.some(({ owner, node }, index) => {
      const next = lasting[index + 1];
      return next?.owner === owner && !areAlternatives(node, next.node);
    });
    return isTwice || this.app.isShownIn({ owner: this.component, node }, repeats);
  }

  private read(
    node: TemplateNode,
    events: readonly string[] = [...node.outputs.keys()],
    skipped: ReadonlySet<string> | undefined,
  ): Effects {
    this.references ??= new Map(
      this.root
        .findAll((each) => Boolean(this.app.componentAt(each)))
        .flatMap((each) =>
          each.references.map(
            (name) => [name, this.app.componentAt(each)!.code.declaration] as const,
          ),
        ),
    );
    const code = events.map((event) => node.outputs.get(event) ?? '').join('\n');
    const key = `${skipped ? 'own' : 'all'} ${code}`;
    if (!this.effects.has(key)) {
      const options = { references: this.references, skipped };
      this.effects.set(key, new EffectReader(this.component.code, options).readHandler(code));
    }
    return this.effects.get(key)!;
  }
}
