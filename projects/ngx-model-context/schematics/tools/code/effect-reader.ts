import ts from 'typescript';
import { calleeOf, nameOf, unwrap } from '../../source/syntax';
import { ClassCode, Dependency } from './class-code';
import {
  appends,
  isAssignment,
  isEmpty,
  isInTemplate,
  isStep,
  pathOf,
  stepOf,
  takesData,
} from './code-shapes';
import { Effects } from './effects';
import * as known from './known-calls';

/** Reading these says nothing of a form's values. */
const STATES = ['dirty', 'pristine', 'touched', 'untouched'];

/** Whose code is being read. */
interface Scope {
  readonly code: ClassCode;
  /** Set once the reading has left the component: the call that left it, and its member. */
  readonly via?: { readonly site: ts.Node; readonly member: string };
  readonly isDeferred: boolean;
}

export interface ReaderOptions {
  /** The app's components that the template names with `#`. */
  readonly references?: ReadonlyMap<string, ts.ClassDeclaration>;
  /** The component's methods that are not followed. */
  readonly skipped?: ReadonlySet<string>;
}

/** Follows code through the component's methods and the app's services, and notes its effects. */
export class EffectReader {
  private readonly effects = new Effects();
  private followed = new Map<ts.Node | undefined, Set<ts.Node>>();
  private followedLater = new Map<ts.Node | undefined, Set<ts.Node>>();

  constructor(
    private readonly component: ClassCode,
    private readonly options: ReaderOptions = {},
  ) {}

  read(node: ts.Node): Effects {
    this.visit(node, { code: this.component, isDeferred: false });
    return this.effects;
  }

  /** A template's statements are also TypeScript, with the component's members as bare names. */
  readHandler(source: string): Effects {
    return this.read(ts.createSourceFile('', source, ts.ScriptTarget.Latest, true));
  }

  private visit(node: ts.Node, scope: Scope): void {
    if (ts.isTypeNode(node)) return;
    const step = stepOf(node);
    if (step) this.effects.steps.push({ by: step.by, of: pathOf(step.operand)?.[0] });
    if (ts.isCallExpression(node)) return this.visitCall(node, scope);
    if (ts.isBinaryExpression(node) && isAssignment(node)) {
      this.change(node.left, node.right, scope);
      this.followSetter(node.left, scope);
      return this.visit(node.right, scope);
    }
    if (isStep(node)) {
      return this.change(node.operand, undefined, scope);
    }
    // The handler of a two-way binding is only its target.
    if (ts.isExpressionStatement(node) && isInTemplate(node))
      this.followSetter(node.expression, scope);
    if (ts.isStringLiteralLike(node)) this.effects.words.add(node.text);

    this.effects.grows ||= appends(node);

    const path = pathOf(node);
    if (path?.length) this.noteRead(path, scope);
    if (ts.isPropertyAccessExpression(node)) {
      return path ? this.visitCallsIn(node, scope) : this.visit(node.expression, scope);
    }
    const inner = ts.isFunctionLike(node) ? { ...scope, isDeferred: true } : scope;
    node.forEachChild((child) => this.visit(child, inner));
  }

  /** The calls within a chain of names, such as `find` in `this.rows.find(…).id`. */
  private visitCallsIn(chain: ts.Node, scope: Scope): void {
    const node = unwrap(chain);
    if (ts.isCallExpression(node)) this.visitCall(node, scope, { isRead: false });
    else if (ts.isPropertyAccessExpression(node)) this.visitCallsIn(node.expression, scope);
  }

  private visitCall(call: ts.CallExpression, scope: Scope, { isRead = true } = {}): void {
    const callee = unwrap(call.expression);
    const method = nameOf(callee) ?? '';
    const receiver = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
    const path = pathOf(callee);
    this.effects.words.add(method);
    this.effects.grows ||= Boolean(path) && known.GROWS.includes(method);
    this.effects.shrinks ||= known.SHRINKS.includes(method);

    if (this.belongsToDialog(call, scope)) {
      this.effects.opensDialog = true;
      this.effects.deletesAfterDialog ||= this.deletesIn(call.arguments, scope);
      if (receiver) this.visitCallsIn(receiver, scope);
      return;
    }
    for (const argument of call.arguments) this.visit(argument, scope);
    if (receiver && path) this.visitCallsIn(receiver, scope);
    else if (receiver) this.visit(receiver, scope);

    const dependency = path && path.length > 1 ? this.dependency(path[0], scope) : undefined;
    if (path?.length === 1) this.callOwn(call, path, scope, isRead);
    else if (dependency && (path!.length === 2 || isFormBuilder(dependency)))
      this.callDependency(call, path!, dependency, scope);
    else if (receiver) this.callOnValue(call, receiver, scope, isRead);
    else this.callFunction(call, scope);
  }

  private callOwn(call: ts.CallExpression, path: string[], scope: Scope, isRead: boolean): void {
    const [name] = path;
    const body = scope.code.bodyOf(name);
    if (!scope.via && body) this.effects.methods.add(name);
    if (body || isRead) this.noteRead(path, scope);
    // A signal takes no arguments. Any other member without a body is a callback from elsewhere.
    const isSignal = !call.arguments.length && calleeOf(scope.code.initializerOf(name));
    this.effects.callsUnknown ||= !body && !isSignal && !known.HARMLESS_FUNCTIONS.includes(name);
  }

  private callDependency(
    call: ts.CallExpression,
    [member, method]: string[],
    { type, declaration, isInjected }: Dependency,
    scope: Scope,
  ): void {
    const { effects } = this;
    if (declaration) {
      const code = ClassCode.of(declaration, scope.code.values);
      const inner = { ...scope, code, via: scope.via ?? { site: call, member } };
      if (!scope.via) effects.reads.add(member);
      effects.callsOnOthers.push({ owner: declaration, name: method });
      if (code.bodyOf(method)) return this.follow(code.bodyOf(method)!, inner);
      effects.callsUnknownService ||= isInjected && !code.members.has(method);
      effects.callsUnknown ||= call.arguments.length > 0 || !code.initializerOf(method);
    } else if (type === 'HttpClient') {
      const verb = known.HTTP_METHODS.find((each) => each === method);
      this.request(verb ?? 'post', call, scope);
    } else if (known.NAVIGATORS.includes(type) && known.OPENS_PAGE.includes(method)) {
      effects.opensPage = true;
      effects.setsQuery ||= call.arguments.some((each) => each.getText().includes('queryParams'));
    } else if (known.DIALOG_REFS.includes(type)) {
      effects.answersDialog ||= call.arguments.some((each) => !isEmpty(each));
    } else if (!isInjected) {
      this.callOnValue(
        call,
        (unwrap(call.expression) as ts.PropertyAccessExpression).expression,
        scope,
        true,
      );
    } else if (!known.HARMLESS_SERVICES.includes(type)) {
      effects.callsUnknownService = true;
    }
  }

  private callOnValue(
    call: ts.CallExpression,
    receiver: ts.Node,
    scope: Scope,
    isRead: boolean,
  ): void {
    const method = calleeOf(call)!;
    const path = pathOf(receiver);
    const { effects } = this;
    if (path?.length && method === 'emit') {
      effects.emits.add(path[0]);
    } else if (path?.length && method === 'next') {
      effects.notifies.add(scope.via?.member ?? path[0]);
    } else if (known.CHANGES.includes(method) && !this.isGlobal(receiver, scope)) {
      const setsValue = method === 'set' || known.FILLS.includes(method);
      this.change(receiver, setsValue ? call.arguments[0] : undefined, scope);
    } else if (receiver.kind === ts.SyntaxKind.SuperKeyword) {
      const base = scope.code.lineage[1];
      const body = base && ClassCode.of(base, scope.code.values).bodyOf(method);
      if (body) this.follow(body, scope);
      effects.callsUnknown ||= !body;
    } else {
      if (path?.length && isRead) this.noteRead([...path, method], scope);
      if (known.HARMLESS_METHODS.has(method)) return;
      effects.callsUnknown = true;
      effects.callsUnknownService ||= Boolean(
        path?.length && scope.code.dependency(path[0])?.isInjected,
      );
    }
  }

  private callFunction(call: ts.CallExpression, scope: Scope): void {
    const { values } = scope.code;
    const name = calleeOf(call) ?? '';
    const declaration = values.resolve(call.expression);
    const body = (declaration as ts.FunctionLikeDeclaration | undefined)?.body;
    if (body) return this.follow(body, scope);
    if (name === 'fetch') return this.request(call.arguments[1] ? 'post' : 'get', call, scope);
    const isFrameworks = /^(rxjs|@angular\/core)/.test(values.importOf(call.expression) ?? '');
    this.effects.callsUnknown ||= !isFrameworks && !known.HARMLESS_FUNCTIONS.includes(name);
  }

  /** The callbacks of a dialog run only once the user has answered it, so they are read apart. */
  private deletesIn(callbacks: readonly ts.Node[], scope: Scope): boolean {
    const later = new EffectReader(scope.code);
    later.followed = this.followedLater;
    later.followedLater = this.followedLater;
    for (const callback of callbacks) later.read(callback);
    return later.effects.sends('delete') || later.effects.deletesAfterDialog;
  }

  /** Whether it opens a kit's dialog, or is a call on the reference to one that was just opened. */
  private belongsToDialog(node: ts.Node, scope: Scope, steps = 0): boolean {
    const inner = unwrap(node);
    if (ts.isIdentifier(inner) && !isInTemplate(inner)) {
      const variable = scope.code.values.declarationOf(inner);
      const value = variable && ts.isVariableDeclaration(variable) && variable.initializer;
      return (
        Boolean(value) && steps < 2 && this.belongsToDialog(value as ts.Node, scope, steps + 1)
      );
    }
    if (!ts.isCallExpression(inner) && !ts.isPropertyAccessExpression(inner)) return false;
    const [member, method] = pathOf(inner) ?? [];
    if (!member) return this.belongsToDialog(inner.expression, scope, steps);
    const dependency = method === undefined ? undefined : scope.code.dependency(member);
    return (
      known.OPENS_DIALOG.includes(method) &&
      known.DIALOG_SERVICES.includes(dependency?.type ?? '') &&
      !dependency!.declaration
    );
  }

  private dependency(name: string, scope: Scope): Dependency | undefined {
    const declaration = scope.via ? undefined : this.options.references?.get(name);
    return declaration ? { type: '', declaration, isInjected: false } : scope.code.dependency(name);
  }

  /** Such as `localStorage`, whose `clear` is no change of the component's. */
  private isGlobal(receiver: ts.Node, scope: Scope): boolean {
    return (
      ts.isIdentifier(receiver) &&
      !isInTemplate(receiver) &&
      !scope.code.values.declarationOf(receiver)
    );
  }

  private noteRead(path: string[], scope: Scope): void {
    if (!scope.via && !STATES.includes(path[1])) this.effects.reads.add(path.join('.'));
    if (!scope.via && this.options.skipped?.has(path[0])) return;
    const body = scope.code.bodyOf(path[0]);
    // The body of a method that is called is not deferred by being written as an arrow function.
    if (body) this.follow(ts.isArrowFunction(body) ? body.body : body, scope);
  }

  private change(target: ts.Node, value: ts.Node | undefined, scope: Scope): void {
    const [name, ...inner] = pathOf(target) ?? [];
    if (!name) return;
    const member = scope.via?.member ?? name;
    this.effects.changes.add(member);
    this.effects.words.add(name);
    if (!scope.via) this.effects.assigns.add([name, ...inner].join('.'));
    if (value && takesData(value)) this.effects.fills.add(member);
    if (!inner.length && !(value && isEmpty(value))) {
      this.effects.raises.push({ owner: scope.code.declaration, name });
    }
  }

  private followSetter(target: ts.Node, scope: Scope): void {
    const [member, name, ...deeper] = pathOf(target) ?? [];
    if (!member || deeper.length) return;
    const service = name ? this.dependency(member, scope)?.declaration : undefined;
    const code = service ? ClassCode.of(service, scope.code.values) : scope.code;
    const setter = service || !name ? code.setterOf(name ?? member) : undefined;
    const via = scope.via ?? (service && { site: target, member });
    if (setter) this.follow(setter, { ...scope, code, via });
  }

  private request(method: known.HttpMethod, call: ts.Node, { via, isDeferred }: Scope): void {
    this.effects.requests.push({ method, site: via?.site ?? call, isDeferred });
  }

  /** Once for each call that leaves the component, since that call is what tells requests apart. */
  private follow(body: ts.Node, scope: Scope): void {
    const seen = this.followed.get(scope.via?.site) ?? new Set();
    if (seen.has(body)) return;
    this.followed.set(scope.via?.site, seen.add(body));
    this.visit(body, scope);
  }
}

function isFormBuilder({ type }: Dependency): boolean {
  return type.endsWith('FormBuilder');
}
