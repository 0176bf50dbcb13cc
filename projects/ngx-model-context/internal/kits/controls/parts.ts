import { DebugNode, isSignal, reflectComponentType, type Type } from '@angular/core';
import { Labels, nameIn } from 'ngx-model-context/internal/see';
import type { ControlPart } from './control-adapter';
import { send } from './send';

type Members = Record<string, unknown>;

const parts = new WeakMap<Element, Part>();

/** Reads an element's component and directives by public means that work in production builds. */
export function partOf(element: Element): Part {
  const part = parts.get(element) ?? new Part(element as HTMLElement);
  parts.set(element, part);
  return part;
}

export class Part implements ControlPart {
  readonly injector: ControlPart['injector'];
  readonly component: object | undefined;
  /** The component first. */
  readonly directives: readonly Members[];
  /** The component's property for each name in templates. */
  readonly inputs: ReadonlyMap<string, string>;
  private readonly outputs: ReadonlyMap<string, string>;

  constructor(readonly element: HTMLElement) {
    const node = new DebugNode(element);
    const types = (node.providerTokens as Type<object>[]).filter(
      (token) => typeof token === 'function',
    );
    // For any element but a host, `componentInstance` is the component whose template holds it.
    const owner = types.length ? node.componentInstance : undefined;
    this.injector = node.injector;
    this.component = types.includes(owner?.constructor) ? owner : undefined;
    const instances = types.map((type) => this.instanceOf(type));
    this.directives = [...new Set([this.component, ...instances])].filter(Boolean) as Members[];

    const mirror = this.component && reflectComponentType(owner.constructor);
    const byName = (
      list: readonly { templateName: string; propName: string }[] = [],
    ): Map<string, string> => new Map(list.map((each) => [each.templateName, each.propName]));
    this.inputs = byName(mirror?.inputs);
    this.outputs = byName(mirror?.outputs);
  }

  // Adapters may take these three out of the object.
  readonly input = (name: string): unknown => {
    const value = this.member(name, this.inputs) ?? this.customElement?.[name];
    return isSignal(value) ? value() : value;
  };

  readonly emit = (output: string, payload?: unknown): void => {
    const emitter = Object(this.member(output, this.outputs));
    const fire = emitter.emit ?? emitter.next ?? emitter.set;
    // A custom element's Angular wrapper declares outputs that only mirror the DOM events.
    if (fire && !this.customElement) fire.call(emitter, payload);
    else send(this.element, output, { detail: payload });
  };

  readonly label = (): string => {
    const { element } = this;
    const inner = element.querySelector<HTMLElement>('input, button');
    return (
      nameIn([element]) ||
      nameIn([inner]) ||
      (inner && new Labels().nameOf(inner)) ||
      new Labels().nameOf(element)
    );
  };

  private get customElement(): Members | undefined {
    const { element } = this;
    return customElements.get(element.localName) && (element as unknown as Members);
  }

  private member(name: string, declared: ReadonlyMap<string, string>): unknown {
    const property = declared.get(name);
    if (property) return this.directives[0][property];
    return this.directives.find((each) => each[name] !== undefined)?.[name];
  }

  /** A service among the element's providers may fail to start outside its own component. */
  private instanceOf(type: Type<object>): object | undefined {
    try {
      const instance = this.injector.get(type, null, { self: true });
      return instance?.constructor === type ? instance : undefined;
    } catch {
      return undefined;
    }
  }
}
