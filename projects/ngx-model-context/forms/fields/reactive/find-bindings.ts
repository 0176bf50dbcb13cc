import { getDebugNode } from '@angular/core';
import { type AbstractControl, NgControl } from '@angular/forms';
import type { Control } from '../field';

/** A rendered control, with the directive that binds it. */
export interface Binding extends Control {
  readonly directive: NgControl;
}

const bindings = new WeakMap<Element, Binding | undefined>();

/** Every bound control inside an element, whichever template it comes from. */
export function findBindings(root: ParentNode): Binding[] {
  return Array.from(root.querySelectorAll<HTMLElement>('*')).flatMap((element) => {
    // Angular gives every bound element one of these classes.
    const isBound = element.matches('.ng-untouched, .ng-touched');
    const own = isBound ? bindingOf(element) : undefined;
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
