import { ChangeDetectorRef, DebugNode } from '@angular/core';
import type { AbstractControl, NgControl } from '@angular/forms';
import type { Binding } from '../field';
import { hasNativeAccessor } from '../native-accessor';

/** A rendered control, with the directive that binds it. */
export interface ControlBinding extends Binding {
  readonly directive: NgControl;
}

// Angular gives one of these classes to every element that is bound to a control or a group.
const BOUND = '.ng-untouched, .ng-touched';

const bindings = new WeakMap<Element, ControlBinding | undefined>();
const views = new WeakMap<Element, ChangeDetectorRef>();

/** Every bound control inside an element, whichever template it comes from. */
export function findBindings(
  root: Element | ShadowRoot,
  token: typeof NgControl,
): ControlBinding[] {
  const inside = Array.from(root.querySelectorAll<HTMLElement>('*'));
  return (root instanceof HTMLElement ? [root, ...inside] : inside).flatMap((element) => {
    const own = element.matches(BOUND) ? bindingOf(element, token) : undefined;
    return [
      ...(own ? [own] : []),
      ...(element.shadowRoot ? findBindings(element.shadowRoot, token) : []),
    ];
  });
}

/** The components that bind no element to their `formControl`, and set it by hand. */
export function findHolders(
  root: Element,
  controls: readonly AbstractControl[],
): Map<AbstractControl, Binding> {
  const holders = new Map<AbstractControl, Binding>();
  for (const element of controls.length
    ? Array.from(root.querySelectorAll<HTMLElement>('*'))
    : []) {
    if (!element.localName.includes('-') || element.querySelector(BOUND)) continue;
    const node = new DebugNode(element);
    const { formControl, constructor } = node.componentInstance ?? {};
    if (controls.includes(formControl) && node.providerTokens.includes(constructor)) {
      holders.set(formControl, { element, accessor: undefined, isNative: false });
    }
  }
  return holders;
}

export function byControl(
  found: readonly ControlBinding[],
): Map<AbstractControl | null, ControlBinding[]> {
  const map = new Map<AbstractControl | null, ControlBinding[]>();
  for (const binding of found) {
    const { control } = binding.directive;
    map.set(control, [...(map.get(control) ?? []), binding]);
  }
  return map;
}

/** Marks the views that show a form for check, as an event in each of them would. */
export function markViews(form: HTMLElement): void {
  for (const element of [form, ...Array.from(form.querySelectorAll(BOUND))]) {
    const view = views.get(element) ?? new DebugNode(element).injector.get(ChangeDetectorRef, null);
    if (view) views.set(element, view);
    view?.markForCheck();
  }
}

function bindingOf(element: HTMLElement, token: typeof NgControl): ControlBinding | undefined {
  if (!bindings.has(element)) {
    // A content query would stop at child components. This works in production builds too.
    const directive = new DebugNode(element).injector.get(token, null, { self: true });
    const accessor = directive?.valueAccessor ?? undefined;
    const binding = { element, accessor, isNative: hasNativeAccessor(element, accessor) };
    bindings.set(element, directive ? { ...binding, directive } : undefined);
  }
  return bindings.get(element);
}
