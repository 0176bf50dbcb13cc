import { MAX_NAME, uniqueIn } from 'ngx-model-context/internal/advice';
import ts from 'typescript';
import { findAll, ownProperty } from '../../source/syntax';
import { App } from '../app/app';
import { Component } from '../app/components';
import { Report } from '../report';
import { TemplateNode } from '../template/template-node';
import { View } from './view';

export type Directive = 'ReactiveFormTool' | 'FormTool' | 'ListTool' | 'TextTool' | 'ButtonTool';
export type Attributes = Readonly<Record<string, string | undefined>>;

/** What one component is to get. */
export interface Changes {
  /** An empty value is written as the bare name. */
  readonly attributes: Map<TemplateNode, Map<string, string>>;
  readonly directives: Set<Directive>;
  readonly tools: { readonly node: TemplateNode; readonly names: string }[];
}

const NAMING = ['toolname', 'toolRead', 'toolRowActions', 'toolRowSelect'];
const BUILT_IN = ['open_page', 'get_outcome', 'close_dialog'];

/** The attributes to add, by component. */
export class Plan {
  readonly changes = new Map<Component, Changes>();
  private readonly names: Set<string>;

  /** Components that do not pass `isInScope` are read, and never changed. */
  constructor(
    app: App,
    readonly report: Report,
    readonly isInScope: (component: Component) => boolean,
  ) {
    this.names = new Set([...BUILT_IN, ...namesInTemplates(app), ...namesInCode(app)]);
  }

  /** A name that no other tool of the app has. With several to choose from, the first that is free. */
  newName(...choices: string[]): string {
    const free = choices.find((text) => !this.names.has(uniqueIn(new Set(), text)));
    return uniqueIn(this.names, free ?? choices.at(-1)!);
  }

  /** Names a part's tools after its component. Unless it is the main part, its own words follow. */
  namer(subject: string, own: readonly string[], { isMain = false }): (verb: string) => string {
    const words = subject.split(' ');
    const both = (verb: string): string =>
      fitted(
        verb,
        words.filter((word) => !own.includes(word)),
        own,
      );
    const alone = (verb: string): string => fitted(verb, words.slice(0, -1), words.slice(-1));
    return (verb) =>
      isMain || !own.length
        ? this.newName(alone(verb), ...(own.length ? [both(verb)] : []))
        : this.newName(both(verb));
  }

  addTool(view: View, node: TemplateNode, directive: Directive, attributes: Attributes): void {
    this.mark(view, node, attributes, directive);
    const names = NAMING.flatMap((name) => attributes[name] ?? []).join(', ');
    this.changes.get(view.component)?.tools.push({ node, names });
  }

  /** An attribute that the element has already stays as it is. */
  mark(
    { component }: View,
    node: TemplateNode,
    attributes: Attributes,
    directive?: Directive,
  ): void {
    if (!this.isInScope(component)) return;
    const added = Object.entries(attributes).filter(
      ([name, value]) => value !== undefined && !node.has(name.toLowerCase()),
    );
    if (!added.length) return;
    if (!this.changes.has(component)) {
      this.changes.set(component, { attributes: new Map(), directives: new Set(), tools: [] });
    }
    const changes = this.changes.get(component)!;
    const before = changes.attributes.get(node) ?? [];
    changes.attributes.set(node, new Map([...before, ...(added as [string, string][])]));
    if (directive) changes.directives.add(directive);
  }

  planned({ component }: View, node: TemplateNode, attribute: string): string | undefined {
    return this.changes.get(component)?.attributes.get(node)?.get(attribute);
  }

  /** Whether it is a tool already, or is to be one. An element can be only one. */
  isTool(view: View, node: TemplateNode): boolean {
    return node.has('toolname') || this.planned(view, node, 'toolname') !== undefined;
  }

  leave({ component }: View, node: TemplateNode, what: string, reason: string): void {
    if (this.isInScope(component))
      this.report.left(component.source, node.start, `${what}: ${reason}`);
  }
}

/** A name that is too long loses the start of its context: `admin shop returns` are returns. */
function fitted(verb: string, context: readonly string[], subject: readonly string[]): string {
  const name = [verb, ...context, ...subject].join(' ');
  return name.length > MAX_NAME && context.length ? fitted(verb, context.slice(1), subject) : name;
}

function namesInTemplates({ components }: App): string[] {
  return components
    .flatMap(({ root }) => root.findAll((node) => node.has('toolname')))
    .flatMap((node) => NAMING.flatMap((name) => node.attributes.get(name.toLowerCase()) ?? []));
}

function namesInCode({ source: { files, values } }: App): string[] {
  return files
    .filter(({ text }) => text.includes('execute'))
    .flatMap((file) => findAll(file, ts.isObjectLiteralExpression))
    .filter((object) => ownProperty(object, 'execute'))
    .flatMap((object) => values.text(ownProperty(object, 'name')) ?? []);
}
