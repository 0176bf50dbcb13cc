import type { FormModel } from './form-model';
import { plainField } from './plain-field';
import { markViews } from './reactive/find-bindings';

/** Stands in where there is no form object, so that all the fields are loose ones. */
export function emptyModel(element: HTMLElement): FormModel {
  const nothing = (): undefined => undefined;
  let watchers = 0;
  return {
    root: { ...plainField({}), touch: nothing, clearFlags: nothing },
    isEmpty: true,
    noticesAll: false,
    submitsMore: false,
    settlesAfterRender: true,
    takeChange: () => false,
    markForCheck: () => markViews(element),
    isDisabled: () => false,
    isSubmitting: () => false,
    // To a call, an untouched form is one that was reset.
    isUntouched: () => !watchers,
    isInvalid: () => false,
    swallowsSubmit: () => false,
    commit: nothing,
    forgetErrors: nothing,
    watch: () => (watchers++, () => void watchers--),
    close: nothing,
  };
}
