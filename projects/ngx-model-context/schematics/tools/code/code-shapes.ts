import ts from 'typescript';
import { isWrapper, nameOf } from '../../source/syntax';

/** The names from a component's member on: `this.order().lines` is `order`, `lines`. */
export function pathOf(node: ts.Node): string[] | undefined {
  if (node.kind === ts.SyntaxKind.ThisKeyword) return [];
  if (ts.isIdentifier(node)) return isInTemplate(node) ? [node.text] : undefined;
  if (isWrapper(node)) return pathOf(node.expression);
  if (ts.isCallExpression(node)) {
    // A form's `get('name')` is that field.
    const callee = pathOf(node.expression);
    const [key] = node.arguments;
    return callee?.at(-1) === 'get' && key && ts.isStringLiteral(key)
      ? [...callee, key.text]
      : callee;
  }
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined;
  const owner = pathOf(node.expression);
  return owner && [...owner, nameOf(node) ?? '*'];
}

export function isInTemplate(node: ts.Node): boolean {
  return node.getSourceFile().fileName === '';
}

export function isAssignment({ operatorToken: { kind } }: ts.BinaryExpression): boolean {
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isStep(
  node: ts.Node,
): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  return (
    (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(node.operator)
  );
}

/** `page++`, `page += size` and `page + 1`, and their opposites. Not the bound in `page < last - 1`. */
export function stepOf(node: ts.Node): { by: 1 | -1; operand: ts.Node } | undefined {
  if (isStep(node))
    return { by: node.operator === ts.SyntaxKind.PlusPlusToken ? 1 : -1, operand: node.operand };
  if (!ts.isBinaryExpression(node)) return undefined;
  const operator = node.operatorToken.getText();
  const isInFormula =
    ts.isParenthesizedExpression(node.parent) ||
    (ts.isBinaryExpression(node.parent) && !isAssignment(node.parent));
  const isByOne = ['+', '-'].includes(operator) && node.right.getText() === '1' && !isInFormula;
  if (!isByOne && !['+=', '-='].includes(operator)) return undefined;
  return { by: operator.startsWith('+') ? 1 : -1, operand: node.left };
}

/** As `[...rows, row]` does. */
export function appends(node: ts.Node): boolean {
  return (
    ts.isArrayLiteralExpression(node) &&
    node.elements.some(ts.isSpreadElement) &&
    !node.elements.every(ts.isSpreadElement)
  );
}

export function isEmpty(value: ts.Node): boolean {
  return ['false', 'null', 'undefined', "''", '""'].includes(value.getText());
}

/** Whether a value is more than literals. */
export function takesData(value: ts.Node): boolean {
  if (ts.isPropertyAssignment(value)) return takesData(value.initializer);
  if (ts.isNewExpression(value)) return false;
  if (ts.isIdentifier(value)) return value.text !== 'undefined';
  return Boolean(value.forEachChild(takesData));
}
