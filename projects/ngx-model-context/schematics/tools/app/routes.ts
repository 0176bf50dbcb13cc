import ts from 'typescript';
import { AppSource } from '../../source/app-source';
import { calleeOf, callsOf, findAll, metadataOf } from '../../source/syntax';
import { Values } from '../../source/values';

/** A route that shows a component. */
export interface Route {
  /** From the root, such as `/orders/:id`. */
  readonly path: string;
  readonly component: ts.Node;
  readonly title: string | undefined;
  readonly hasChildren: boolean;
  readonly node: ts.Node;
}

export interface Routes {
  readonly routes: Route[];
  readonly paths: ReadonlySet<string>;
  readonly unread: { readonly node: ts.Node; readonly reason: string }[];
}

export function findRoutes({ loadedByMain, values }: AppSource): Routes {
  const reader = new RouteReader(values);
  const isRouters = (call: ts.CallExpression): boolean =>
    calleeOf(call) === 'provideRouter' || call.expression.getText() === 'RouterModule.forRoot';
  const root = callsOf(loadedByMain, 'provideRouter', 'forRoot').find(isRouters);
  if (root) reader.readArray(root.arguments[0], '');
  // The router also takes the routes of each module that the root module imports.
  const [bootstrap] = callsOf(loadedByMain, 'bootstrapModule');
  if (bootstrap) reader.readModule(values.resolve(bootstrap.arguments[0]), '');
  return reader;
}

class RouteReader implements Routes {
  readonly routes: Route[] = [];
  readonly paths = new Set<string>();
  readonly unread: Routes['unread'] = [];
  /** The routes that are being read, since one may load itself as its own child. */
  private readonly open = new Set<ts.Node>();

  constructor(private readonly values: Values) {}

  readArray(array: ts.Node, prefix: string, title?: string): void {
    for (const route of this.values.elements(array)) {
      if (!ts.isObjectLiteralExpression(route)) {
        this.unread.push({ node: route, reason: 'they are made as the app runs.' });
      } else if (!this.open.has(route)) {
        this.open.add(route);
        this.readRoute(route, prefix, title);
        this.open.delete(route);
      }
    }
  }

  readModule(module?: ts.Node, prefix = '', title?: string, seen = new Set<ts.Node>()): void {
    const metadata = metadataOf(module, 'NgModule');
    if (!metadata || seen.has(metadata)) return;
    seen.add(metadata);
    for (const imported of this.values.elements(this.values.property(metadata, 'imports'))) {
      if (calleeOf(imported) === 'forChild' && imported.getText().startsWith('RouterModule')) {
        this.readArray((imported as ts.CallExpression).arguments[0], prefix, title);
      } else {
        this.readModule(imported, prefix, title, seen);
      }
    }
  }

  private readRoute(node: ts.ObjectLiteralExpression, prefix: string, inherited?: string): void {
    const { values } = this;
    const member = (name: string): ts.Node | undefined => values.property(node, name);
    const own = values.text(member('path'));
    if (member('redirectTo') || own === '**') return;
    if (own === undefined || member('outlet')) {
      const reason = member('outlet')
        ? 'one is in a named outlet.'
        : 'the path of one is not written out.';
      this.unread.push({ node, reason });
      return;
    }

    const path = own ? `${prefix}/${own}` : prefix;
    this.paths.add(path);
    const data = member('data');
    const title =
      values.text(member('title')) ??
      values.text(values.property(data, 'title')) ??
      values.text(values.property(data, 'breadcrumb')) ??
      (own ? undefined : inherited);
    const loader = member('loadComponent');
    const component = loader ? values.loadedBy(loader) : values.resolve(member('component'));
    const hasChildren = Boolean(member('children') ?? member('loadChildren'));
    if (member('children')) this.readArray(member('children')!, path, title);
    if (member('loadChildren')) this.readLoaded(member('loadChildren')!, path, title);
    if (component) this.routes.push({ path: path || '/', component, title, hasChildren, node });
  }

  private readLoaded(loader: ts.Node, prefix: string, title?: string): void {
    const loaded = this.values.loadedBy(loader);
    if (metadataOf(loaded, 'NgModule')) this.readModule(loaded, prefix, title);
    else this.readArray(loaded ?? loader, prefix, title);
  }
}

/** The names of the query parameters that a component's code reads. */
export function queryOf(classes: readonly ts.ClassDeclaration[], values: Values): string[] {
  const isQuery = ({ name }: ts.PropertyAccessExpression): boolean =>
    name.text === 'queryParams' || name.text === 'queryParamMap';
  const queries = classes.flatMap((each) => findAll(each, ts.isPropertyAccessExpression));
  return [...new Set(queries.filter(isQuery).flatMap((query) => keysReadFrom(query, values)))];
}

/** Follows an object into variables, signals and the callbacks of its stream. */
function keysReadFrom(object: ts.Node, values: Values): string[] {
  const { parent } = object;
  if (ts.isElementAccessExpression(parent))
    return [values.text(parent.argumentExpression) ?? []].flat();
  if (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent)) {
    return keysReadThrough(parent, values);
  }
  if (ts.isCallExpression(parent)) {
    const passesOn = parent.expression === object || calleeOf(parent) === 'toSignal';
    return passesOn ? keysReadFrom(parent, values) : [];
  }
  if (ts.isNonNullExpression(parent)) return keysReadFrom(parent, values);
  if (!ts.isPropertyAccessExpression(parent)) return [];

  const call = parent.parent;
  if (!ts.isCallExpression(call) || call.expression !== parent) return [parent.name.text];
  if (['get', 'getAll', 'has'].includes(parent.name.text)) {
    return [values.text(call.arguments[0]) ?? []].flat();
  }
  const callback = call.arguments.flatMap((each) => findAll(each, ts.isArrowFunction)).at(0);
  const [parameter] = callback?.parameters ?? [];
  if (parameter) return keysReadThrough(parameter, values);
  return parent.name.text === 'pipe' ? keysReadFrom(call, values) : [];
}

function keysReadThrough(
  holder: ts.VariableDeclaration | ts.PropertyDeclaration | ts.ParameterDeclaration,
  values: Values,
): string[] {
  const { name } = holder;
  if (ts.isObjectBindingPattern(name)) {
    return name.elements.map((each) => (each.propertyName ?? each.name).getText());
  }
  const scope = ts.findAncestor(
    holder.parent,
    (each) => ts.isFunctionLike(each) || ts.isClassLike(each),
  );
  return findAll(scope ?? holder, ts.isIdentifier)
    .filter((each) => each !== name && each.text === name.getText())
    .filter(
      (each) =>
        values.declarationOf(each) === holder &&
        !ts.findAncestor(each, (around) => around === holder),
    )
    .flatMap((each) => keysReadFrom(ts.isPropertyDeclaration(holder) ? each.parent : each, values));
}
