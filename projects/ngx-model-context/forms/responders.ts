import type { FieldTree } from '@angular/forms/signals';

/** One listener for each agent's call that waits on a Signal Form. */
export const RESPONDERS = /* @__PURE__ */ new Set<
  (form: FieldTree<unknown>, value: unknown) => void
>();
