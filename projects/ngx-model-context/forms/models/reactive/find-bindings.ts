import { ChangeDetectorRef, getDebugNode } from '@angular/core';
import { type AbstractControl, NgControl } from '@angular/forms';
import type { Control } from '../field';

/** A rendered control, with the directive that binds it. */
export interface Binding extends Control {
  readonly directive: NgControl;
}

// Angular gives one of these classes to every element that is bound to a control or a group.
const BOUND = '.ng-untouched, .ng-touched';

const bindings = new WeakMap<Element, Binding | undefined>();
const views = new WeakMap<Element, ChangeDetectorRef>();

/** Every bound control inside an element, whichever template it comes from. */
export function findBindings(root: ParentNode): Binding[] {
  return Array.from(root.querySelectorAll<HTMLElement>('*')).flatMap((element) => {
    const own = element.matches(BOUND) ? bindingOf(element) : undefined;
    return [...(own ? [own] : []), ...(element.shadowRoot ? findBindings(element.shadowRoot) : [])];
  });
}

export function byControl(found: readonly Binding[]): Map<AbstractControl | null, Binding[]> {
  const map = new Map<AbstractControl | null, Binding[]>();
  for (const binding of found) {
    const { control } = binding.directive;
    map.set(control, [...(map.get(control) ?? []), binding]);
  }
  return map;
}

/** Marks the views that show a form for check, as an event in each of them would. */
export function markViews(form: HTMLFormElement): void {
  for (const element of [form, ...Array.from(form.querySelectorAll(BOUND))]) {
    const view = views.get(element) ?? getDebugNode(element)?.injector.get(ChangeDetectorRef, null);
    if (view) views.set(element, view);
    view?.markForCheck();
  }
}

function bindingOf(element: HTMLElement): Binding | undefined {
  if (!bindings.has(element)) {
    // A content query would stop at child components. This works in production builds too.
    const directive = getDebugNode(element)?.injector.get(NgControl, null, { self: true });
    bindings.set(
      element,
      directive
        ? { element, directive, accessor: directive.valueAccessor ?? undefined }
        : undefined,
    );
  }
  return bindings.get(element);
}
