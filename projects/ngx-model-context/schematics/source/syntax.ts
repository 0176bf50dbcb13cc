import ts from 'typescript';

/** The nodes of one kind under `root`, in the order of the source. */
export function findAll<T extends ts.Node>(root: ts.Node, is: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  const visit = (node: ts.Node): void => {
    if (is(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

/** Without parentheses, casts and `await`. */
export function unwrap(node: ts.Node): ts.Node {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

export function isWrapper(node: ts.Node): node is ts.Node & { expression: ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAwaitExpression(node)
  );
}

/** The last name of `a`, `a.b` or `a['b']`, or the name that a declaration gives. */
export function nameOf(node: ts.Node | undefined): string | undefined {
  if (!node) return undefined;
  if (ts.isMemberName(node) || ts.isStringLiteralLike(node)) return node.text;
  if (ts.isElementAccessExpression(node)) {
    return ts.isStringLiteralLike(node.argumentExpression)
      ? node.argumentExpression.text
      : undefined;
  }
  return nameOf((node as ts.NamedDeclaration).name);
}

/** The name of the function or method that an expression calls. */
export function calleeOf(node: ts.Node | undefined): string | undefined {
  const call = node && unwrap(node);
  return call && ts.isCallExpression(call) ? nameOf(call.expression) : undefined;
}

/** The calls of any function or method of these names. */
export function callsOf(files: readonly ts.SourceFile[], ...names: string[]): ts.CallExpression[] {
  return files
    .filter(({ text }) => names.some((name) => text.includes(name)))
    .flatMap((file) => findAll(file, ts.isCallExpression))
    .filter((call) => names.includes(calleeOf(call)!));
}

export function ownProperty(
  object: ts.ObjectLiteralExpression,
  name: string,
): ts.ObjectLiteralElementLike | undefined {
  return object.properties.find((property) => nameOf(property) === name);
}

export function decoratorOf(node: ts.Node, name: string): ts.CallExpression | undefined {
  const decorators = ts.canHaveDecorators(node) ? (ts.getDecorators(node) ?? []) : [];
  return decorators
    .map(({ expression }) => expression)
    .filter(ts.isCallExpression)
    .find((call) => calleeOf(call) === name);
}

/** The object in `@Component({ … })` or `@NgModule({ … })`. */
export function metadataOf(
  node: ts.Node | undefined,
  decorator: string,
): ts.ObjectLiteralExpression | undefined {
  const argument = node && decoratorOf(node, decorator)?.arguments[0];
  return argument && ts.isObjectLiteralExpression(argument) ? argument : undefined;
}
