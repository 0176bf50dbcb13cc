import ts from 'typescript';
import { calleeOf, decoratorOf, findAll, nameOf, unwrap } from '../../source/syntax';
import { Values } from '../../source/values';

export type Member = ts.ClassElement | ts.ParameterDeclaration;

/** A member that holds a service or a child component. */
export interface Dependency {
  readonly type: string;
  /** Nothing for a class from an installed package. */
  readonly declaration: ts.ClassDeclaration | undefined;
  readonly isInjected: boolean;
}

const INPUTS = ['input', 'input.required', 'model', 'model.required'];
const DIALOG_DATA = ['MAT_DIALOG_DATA', 'DIALOG_DATA', 'NZ_MODAL_DATA', 'DynamicDialogConfig'];
const LIFECYCLE = ['ngOnInit', 'ngOnChanges', 'ngAfterViewInit', 'ionViewWillEnter'];

/** The members of one of the app's classes, with those that it inherits from the app's others. */
export class ClassCode {
  private static readonly known = new WeakMap<ts.Node, ClassCode>();
  /** Itself, then its base classes. */
  readonly lineage: ts.ClassDeclaration[] = [];
  readonly members = new Map<string, Member>();

  static of(declaration: ts.ClassDeclaration, values: Values): ClassCode {
    const code = this.known.get(declaration) ?? new ClassCode(declaration, values);
    this.known.set(declaration, code);
    return code;
  }

  private constructor(
    readonly declaration: ts.ClassDeclaration,
    readonly values: Values,
  ) {
    let each: ts.Node | undefined = declaration;
    while (each && ts.isClassDeclaration(each) && !this.lineage.includes(each)) {
      this.lineage.push(each);
      const base: ts.HeritageClause | undefined = each.heritageClauses?.find(
        ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
      );
      each = values.resolve(base?.types[0].expression);
    }
    for (const member of this.lineage.toReversed().flatMap(({ members }) => members)) {
      const declared: readonly Member[] = ts.isConstructorDeclaration(member)
        ? member.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, member))
        : [member];
      for (const each of declared) {
        const name = nameOf(each) ?? '';
        if (!ts.isSetAccessor(each) || !this.members.has(name) || ts.getDecorators(each))
          this.members.set(name, each);
      }
    }
  }

  /** The code that runs when a member is called, or read if it is a getter or a `computed`. */
  bodyOf(name: string): ts.Node | undefined {
    const member = this.members.get(name);
    if (member && ts.isFunctionLike(member)) return (member as ts.FunctionLikeDeclaration).body;
    const initializer = this.initializerOf(name);
    const isCode = initializer && (ts.isFunctionLike(initializer) || isComputed(initializer));
    return isCode ? initializer : undefined;
  }

  setterOf(name: string): ts.Node | undefined {
    const setters = this.lineage.flatMap(({ members }) => members).filter(ts.isSetAccessor);
    return setters.find((each) => nameOf(each) === name)?.body;
  }

  initializerOf(name: string): ts.Node | undefined {
    const member = this.members.get(name);
    const initializer = member && ts.isPropertyDeclaration(member) && member.initializer;
    return initializer ? unwrap(initializer) : undefined;
  }

  /** The statements that run as it starts, whatever the user does. */
  startingStatements(): ts.Statement[] {
    return this.lineage
      .flatMap(({ members }) => members)
      .filter((each) => ts.isConstructorDeclaration(each) || LIFECYCLE.includes(nameOf(each)!))
      .flatMap((each) => (each as ts.ConstructorDeclaration).body?.statements ?? []);
  }

  isInput(name: string): boolean {
    const member = this.members.get(name);
    const initializer = this.initializerOf(name);
    const maker =
      initializer && ts.isCallExpression(initializer) && initializer.expression.getText();
    return INPUTS.includes(maker || '') || Boolean(member && decoratorOf(member, 'Input'));
  }

  /** Whether it holds what a kit's dialog was opened with. */
  isDialogData(name: string): boolean {
    const member = this.members.get(name);
    const names = member && !this.bodyOf(name) ? findAll(member, ts.isIdentifier) : [];
    return names.some(({ text }) => DIALOG_DATA.includes(text));
  }

  dependency(name: string): Dependency | undefined {
    const member = this.members.get(name);
    if (!member || !(ts.isPropertyDeclaration(member) || ts.isParameter(member))) return undefined;
    const initializer = this.initializerOf(name);
    const call = initializer && ts.isCallExpression(initializer) ? initializer : undefined;
    const isInjected = ts.isParameter(member) || calleeOf(call) === 'inject';
    const written = member.type ?? call?.typeArguments?.[0];
    const isQuery = call?.expression.getText().startsWith('viewChild');
    const type =
      written && ts.isTypeReferenceNode(written)
        ? written.typeName
        : (isInjected || isQuery) && call?.arguments[0];
    if (!type) return undefined;
    const declaration = this.values.declarationOf(type);
    return {
      type: nameOf(type) ?? '',
      declaration: declaration && ts.isClassDeclaration(declaration) ? declaration : undefined,
      isInjected,
    };
  }
}

function isComputed(initializer: ts.Node): boolean {
  return calleeOf(initializer) === 'computed';
}
