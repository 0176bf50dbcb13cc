import {
  AST,
  ASTWithSource,
  Call,
  ImplicitReceiver,
  LiteralPrimitive,
  NonNullAssert,
  ParenthesizedExpression,
  PropertyRead,
  RecursiveAstVisitor,
  SafeCall,
  SafePropertyRead,
  ThisReceiver,
} from '@angular/compiler';
import { splice } from '../../source/edits';

export function unwrapped(ast: AST): AST {
  if (ast instanceof ASTWithSource) return unwrapped(ast.ast);
  const isWrapped = ast instanceof NonNullAssert || ast instanceof ParenthesizedExpression;
  return isWrapped ? unwrapped(ast.expression) : ast;
}

/** A binding as it is written. */
export function sourceOf(ast: AST | undefined): string | undefined {
  return ast instanceof ASTWithSource ? ast.source?.trim() : undefined;
}

/** A handler as TypeScript. A method may be called `delete` or `new`, so it gets its `this`. */
export function codeOf(handler: AST): string {
  const source = handler instanceof ASTWithSource ? (handler.source ?? '') : '';
  const isBare = (part: AST): boolean =>
    part instanceof PropertyRead &&
    part.receiver instanceof ImplicitReceiver &&
    !(part.receiver instanceof ThisReceiver);
  const receivers = partsOf(handler).flatMap((part) =>
    part instanceof Call || part instanceof PropertyRead ? part.receiver : [],
  );
  const starts = new Set(receivers.filter(isBare).map(({ span }) => span.start));
  return splice(
    source,
    [...starts].map((at) => ({ at, text: 'this.' })),
  );
}

/** `order()?.lines` is `order.lines`. Nothing for what is no chain of names. */
export function pathOf(expression: AST | undefined): string | undefined {
  const ast = expression && unwrapped(expression);
  if (ast instanceof Call || ast instanceof SafeCall) return pathOf(ast.receiver);
  if (!(ast instanceof PropertyRead || ast instanceof SafePropertyRead)) return undefined;
  const { receiver, name } = ast;
  if (receiver instanceof ImplicitReceiver || receiver instanceof ThisReceiver) return name;
  const owner = pathOf(receiver);
  return owner && `${owner}.${name}`;
}

export function rootOf(path: string): string {
  return path.split('.')[0];
}

/** Whether one path is the other, or a part of it. */
export function overlaps(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}

/** Every chain of names in an expression, with its beginnings: `a.b` gives `a.b` and `a`. */
export function pathsIn(expression: AST | undefined): string[] {
  return partsOf(expression).flatMap((part) => pathOf(part) ?? []);
}

export function stringsIn(expression: AST | undefined): string[] {
  return partsOf(expression).flatMap((part) =>
    part instanceof LiteralPrimitive && typeof part.value === 'string' ? part.value : [],
  );
}

function partsOf(expression: AST | undefined): AST[] {
  const collector = new Collector();
  if (expression) collector.visit(unwrapped(expression));
  return collector.parts;
}

class Collector extends RecursiveAstVisitor {
  readonly parts: AST[] = [];

  override visit(ast: AST): void {
    this.parts.push(ast);
    ast.visit(this);
  }
}
