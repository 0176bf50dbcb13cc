import ts from 'typescript';
import { nameOf, unwrap } from './syntax';

/** More steps than this from a name to its value mean a circle. */
const MAX_STEPS = 40;

/** Follows names to what the source says of their values, through files, aliases and calls. */
export class Values {
  /** The arguments of the calls that were followed last. */
  private readonly passed = new Map<ts.Node, ts.Node | undefined>();

  constructor(private readonly program: ts.Program) {}

  /** The literal, class, function or module behind a node, or the last node that could be reached. */
  resolve(node: ts.Node | undefined, steps = 0): ts.Node | undefined {
    if (!node || steps > MAX_STEPS) return undefined;
    const inner = unwrap(node);
    const next = this.step(inner, steps + 1);
    return next ? this.resolve(next, steps + 1) : inner;
  }

  /** What a function returns, as `loadChildren` and `loadComponent` take it. */
  loadedBy(loader: ts.Node | undefined): ts.Node | undefined {
    const loaded = this.resolve(this.returnedBy(this.resolve(loader), []));
    return loaded && ts.isSourceFile(loaded)
      ? this.resolve(this.property(loaded, 'default'))
      : loaded;
  }

  text(node: ts.Node | undefined): string | undefined {
    const value = this.resolve(node);
    if (!value) return undefined;
    if (ts.isStringLiteralLike(value)) return value.text;
    if (ts.isTaggedTemplateExpression(value) && nameOf(value.tag) === '$localize') {
      return this.text(value.template)?.replace(/^:[^:]*:/, '');
    }
    const parts = this.partsOf(value);
    return parts?.every((part) => part !== undefined) ? parts.join('') : undefined;
  }

  /** The entries of an array, with spreads and inner arrays opened. Each is resolved in its turn. */
  *elements(node: ts.Node | undefined, around: ts.Node[] = []): Generator<ts.Node> {
    const value = this.resolve(node);
    if (!value || around.includes(value)) return;
    const parts = ts.isArrayLiteralExpression(value)
      ? value.elements.map((each) => (ts.isSpreadElement(each) ? each.expression : each))
      : ts.isConditionalExpression(value) && [value.whenTrue, value.whenFalse];
    if (!parts) return yield value;
    for (const part of parts) yield* this.elements(part, [...around, value]);
  }

  /** A member of an object literal, or an export of a module. */
  property(owner: ts.Node | undefined, name: string, steps = 0): ts.Node | undefined {
    const value = this.resolve(owner, steps);
    if (value && ts.isSourceFile(value)) {
      const module = this.checker.getSymbolAtLocation(value);
      return this.declared(module && this.checker.tryGetMemberInModuleExports(name, module));
    }
    if (!value || !ts.isObjectLiteralExpression(value)) return undefined;
    for (const property of value.properties.toReversed()) {
      const found = ts.isSpreadAssignment(property)
        ? this.property(property.expression, name, steps + 1)
        : nameOf(property) === name && property;
      if (found) return found;
    }
    return undefined;
  }

  /** Nothing for a global, or a name from an installed package. */
  declarationOf(name: ts.Node): ts.Declaration | undefined {
    return this.declared(this.checker.getSymbolAtLocation(name));
  }

  /** The package or file that a name is imported from. */
  importOf(name: ts.Node): string | undefined {
    const declaration = this.checker.getSymbolAtLocation(name)?.declarations?.[0];
    return nameOf(ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier);
  }

  private get checker(): ts.TypeChecker {
    return this.program.getTypeChecker();
  }

  private declared(symbol: ts.Symbol | undefined): ts.Declaration | undefined {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    const target = isAlias ? this.checker.getAliasedSymbol(symbol) : symbol;
    return target?.valueDeclaration ?? target?.declarations?.[0];
  }

  private step(node: ts.Node, steps: number): ts.Node | undefined {
    if (ts.isIdentifier(node)) return this.declarationOf(node);
    if (ts.isParameter(node)) return this.passed.get(node);
    if (ts.isExportAssignment(node)) return node.expression;
    if (ts.isShorthandPropertyAssignment(node)) {
      return this.declared(this.checker.getShorthandAssignmentValueSymbol(node));
    }
    if (ts.isBindingElement(node)) {
      return this.property(node.parent.parent, nameOf(node.propertyName ?? node.name)!, steps);
    }
    if (ts.isPropertyAccessExpression(node)) {
      return this.property(node.expression, node.name.text, steps) ?? this.declarationOf(node.name);
    }
    if (ts.isCallExpression(node)) return this.resultOf(node, steps);
    return ts.hasOnlyExpressionInitializer(node) ? node.initializer : undefined;
  }

  private resultOf(call: ts.CallExpression, steps: number): ts.Node | undefined {
    const { expression: callee, arguments: args } = call;
    if (callee.kind === ts.SyntaxKind.ImportKeyword) return this.declarationOf(args[0]);
    return ts.isPropertyAccessExpression(callee) && callee.name.text === 'then'
      ? this.returnedBy(this.resolve(args[0], steps), [callee.expression])
      : this.returnedBy(this.resolve(callee, steps), args);
  }

  private returnedBy(callee: ts.Node | undefined, args: readonly ts.Node[]): ts.Node | undefined {
    if (!callee || !ts.isFunctionLike(callee)) return undefined;
    const { body, parameters } = callee as ts.FunctionLikeDeclaration;
    parameters.forEach((parameter, index) => this.passed.set(parameter, args[index]));
    return body && ts.isBlock(body) ? body.statements.find(ts.isReturnStatement)?.expression : body;
  }

  private partsOf(value: ts.Node): (string | undefined)[] | undefined {
    if (ts.isTemplateExpression(value)) {
      const spans = value.templateSpans.flatMap((span) => [
        this.text(span.expression),
        span.literal.text,
      ]);
      return [value.head.text, ...spans];
    }
    return ts.isBinaryExpression(value) && value.operatorToken.kind === ts.SyntaxKind.PlusToken
      ? [this.text(value.left), this.text(value.right)]
      : undefined;
  }
}
