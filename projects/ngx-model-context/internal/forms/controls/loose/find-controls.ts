import { isSignal } from '@angular/core';
import type { NgControl } from '@angular/forms';
import type { FieldState } from '@angular/forms/signals';
import { CONTROL_PARTS, partOf } from 'ngx-model-context/internal/kits/controls';
import { FORM_TOOL, isIgnoredItself, isNativeControl } from 'ngx-model-context/internal/see';
import type { Binding } from '../../models/field';
import { hasNativeAccessor } from '../../models/native-accessor';
import type { ControlContext } from '../control';
import { hasPopup } from '../custom/chooser-signs';
import { findAdapter } from '../find-adapter';

const NO_FIELD = `input:is([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), ${CONTROL_PARTS}`;
const BOUND = '.ng-untouched, .ng-touched';

/** A control that was found on the page, and not through a form's model. */
export interface Found extends Binding {
  /** What binds it to a control of Angular's older forms. */
  readonly directive?: NgControl;
  /** The field of a Signal Form that it is bound to. */
  readonly state?: () => FieldState<unknown>;
}

/** The outermost controls in some elements, less those in `known` and in another form tool. */
export function findControls(
  roots: readonly Element[],
  context: ControlContext,
  known: ReadonlySet<Element> = new Set(),
): Found[] {
  return (roots as HTMLElement[]).flatMap((element) => {
    if (
      known.has(element) ||
      element.matches(`${FORM_TOOL}, ${NO_FIELD}`) ||
      isIgnoredItself(element)
    )
      return [];
    const found = boundAt(element) ?? unboundAt(element, context);
    if (found?.state && isOrphan(found.state)) return [];
    return found ?? findControls(childrenOf(element), context, known);
  });
}

export function childrenOf(element: Element): Element[] {
  return [...Array.from(element.children), ...Array.from(element.shadowRoot?.children ?? [])];
}

/** By shape, since a list's filter has no `@angular/forms` to ask. */
function boundAt(element: HTMLElement): Found | undefined {
  const mayBeBound =
    isNativeControl(element) || element.localName.includes('-') || element.matches(BOUND);
  const { directives } = mayBeBound ? partOf(element) : { directives: [] };
  const signalField = directives.find(
    ({ field, state }) => isSignal(field) && isSignal(state) && 'controlValue' in Object(state()),
  );
  if (signalField) {
    const accessor = directives.find((each) => 'writeValue' in each);
    const state = signalField['state'] as Found['state'];
    return { element, accessor, state, isNative: !accessor && isNativeControl(element) };
  }
  const directive = directives.find((each) => 'viewToModelUpdate' in each) as NgControl | undefined;
  const accessor = directive?.valueAccessor ?? undefined;
  return directive?.control
    ? { element, accessor, directive, isNative: hasNativeAccessor(element, accessor) }
    : undefined;
}

/** The control of a row that was removed stays on the page until the next render. */
function isOrphan(state: () => FieldState<unknown>): boolean {
  try {
    return !state().name();
  } catch {
    return true;
  }
}

function unboundAt(element: HTMLElement, context: ControlContext): Found | undefined {
  const isNative = isNativeControl(element);
  const mayBeWidget = isNative || element.localName.includes('-') || element.attributes.length > 0;
  if (mayBeWidget && findAdapter({ element }, context)) {
    const { directives, component } = partOf(element);
    const accessor = directives.find((each) => 'writeValue' in each) ?? component;
    return { element, accessor, isNative: false, isUnbound: true };
  }
  // Text that is typed into an unknown picker's box chooses nothing.
  const isPlain = isNative && (element.localName === 'select' || !hasPopup(element));
  return isPlain ? { element, accessor: undefined, isNative, isUnbound: true } : undefined;
}
