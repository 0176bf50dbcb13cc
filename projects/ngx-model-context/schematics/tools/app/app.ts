import { Tree } from '@angular-devkit/schematics';
import ts from 'typescript';
import { AppSource } from '../../source/app-source';
import { Application } from '../../source/application';
import { bootstrapCall } from '../../source/root-providers';
import { findAll, metadataOf } from '../../source/syntax';
import { isTable } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { Component, findComponents } from './components';
import { findRoutes, Route, Routes } from './routes';
import { Translations } from './translations';

/** An element in one component's template that is another component. */
export interface Use {
  readonly owner: Component;
  readonly node: TemplateNode;
}

/** The app's components and routes, and where each component is shown. */
export class App {
  readonly components: readonly Component[];
  readonly routing: Routes;
  readonly translations: Translations;
  private readonly byClass = new Map<ts.Node, Component>();
  private readonly byElement = new Map<TemplateNode, Component>();
  private readonly uses = new Map<Component, Use[]>();
  private readonly routes: ReadonlyMap<ts.Node, Route[]>;
  private readonly modules = new Map<ts.Node, ts.ObjectLiteralExpression>();
  private readonly roots: readonly ts.Node[];

  constructor(
    tree: Tree,
    application: Application,
    readonly source: AppSource,
  ) {
    this.components = findComponents(tree, source);
    this.routing = findRoutes(source);
    this.routes = groupBy(this.routing.routes, ({ component }) => [component]);
    this.translations = new Translations(tree, application, source);
    for (const each of this.components) this.byClass.set(each.code.declaration, each);
    this.findUses();
    this.findModules();

    const { values } = source;
    const root = values.resolve(bootstrapCall(source)?.arguments[0]);
    const module = metadataOf(root, 'NgModule');
    this.roots = [...values.elements(module ? values.property(module, 'bootstrap') : root)];
  }

  componentOf(declaration: ts.Node): Component | undefined {
    return this.byClass.get(declaration);
  }

  componentAt(node: TemplateNode): Component | undefined {
    return this.byElement.get(node);
  }

  usesOf(component: Component): readonly Use[] {
    return this.uses.get(component) ?? [];
  }

  routesOf({ code }: Component): readonly Route[] {
    return this.routes.get(code.declaration) ?? [];
  }

  /** The metadata of the NgModule that declares it, if one does. */
  moduleOf({ code }: Component): ts.ObjectLiteralExpression | undefined {
    return this.modules.get(code.declaration);
  }

  /** A route's component, or the root of an app that has no routes. */
  isPage(component: Component): boolean {
    const isShown =
      this.routesOf(component).length || this.roots.includes(component.code.declaration);
    return Boolean(isShown) && !this.isShell(component);
  }

  /** What stays round the pages: a shell, and what only shells show. */
  isFrame(component: Component, around: Component[] = []): boolean {
    if (this.isShell(component)) return true;
    if (this.isPage(component) || around.includes(component)) return false;
    const uses = this.usesOf(component);
    return (
      uses.length > 0 && uses.every(({ owner }) => this.isFrame(owner, [...around, component]))
    );
  }

  /** Whether the node or anything in it passes the test, in the app's own components too. */
  shows(
    node: TemplateNode,
    test: (node: TemplateNode) => boolean,
    seen = new Set<Component>(),
  ): boolean {
    const passes = (each: TemplateNode): boolean => {
      if (test(each)) return true;
      const component = this.componentAt(each);
      if (!component || seen.has(component)) return false;
      return this.shows(component.root, test, seen.add(component));
    };
    return passes(node) || node.holds(passes);
  }

  /** Whether the node is inside something that passes the test, here or where its component is used. */
  isShownIn(
    { owner, node }: Use,
    test: (node: TemplateNode) => boolean,
    seen = new Set<Component>(),
  ): boolean {
    if (node.ancestors().some(test)) return true;
    if (seen.has(owner)) return false;
    seen.add(owner);
    return this.usesOf(owner).some((use) => this.isShownIn(use, test, seen));
  }

  /** It shows pages in an outlet. One that has a table or a record of its own is a page all the same. */
  private isShell(component: Component): boolean {
    const isOutlet = ({ tag }: TemplateNode): boolean => tag.endsWith('router-outlet');
    const routes = this.routesOf(component);
    if (!routes.length) {
      const isRoot = this.roots.includes(component.code.declaration);
      return component.root.holds(isOutlet) || (isRoot && this.routes.size > 0);
    }
    const hasOwnContent = routes.some(
      ({ path }) => /\/:[^/]+$/.test(path) || (path !== '/' && this.shows(component.root, isTable)),
    );
    return this.shows(component.root, isOutlet) && !hasOwnContent;
  }

  private findUses(): void {
    const byTag = groupBy(this.components, ({ tags }) => tags);
    for (const owner of this.components) {
      for (const node of owner.root.findAll(({ tag }) => byTag.has(tag))) {
        const component = this.nearest(byTag.get(node.tag)!, owner);
        this.byElement.set(node, component);
        if (!this.uses.has(component)) this.uses.set(component, []);
        this.uses.get(component)!.push({ owner, node });
      }
    }
  }

  /** Of several components with one selector: the one that is imported, else the nearest on disk. */
  private nearest(candidates: readonly Component[], owner: Component): Component {
    if (candidates.length === 1) return candidates[0];
    const { values } = this.source;
    const imports = [...values.elements(values.property(owner.metadata, 'imports'))];
    const folders = owner.source.path.split('/');
    const closeness = ({ code, source }: Component): number =>
      imports.includes(code.declaration)
        ? Infinity
        : source.path.split('/').findIndex((part, index) => part !== folders[index]);
    return candidates.reduce((best, each) => (closeness(each) > closeness(best) ? each : best));
  }

  private findModules(): void {
    const { files, values } = this.source;
    const modules = files
      .filter(({ text }) => text.includes('@NgModule'))
      .flatMap((file) => findAll(file, ts.isClassDeclaration))
      .flatMap((declaration) => metadataOf(declaration, 'NgModule') ?? []);
    for (const module of modules) {
      for (const declared of values.elements(values.property(module, 'declarations'))) {
        this.modules.set(declared, module);
      }
    }
  }
}

export function groupBy<T, K>(items: Iterable<T>, keysOf: (item: T) => readonly K[]): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(item);
    }
  }
  return groups;
}
