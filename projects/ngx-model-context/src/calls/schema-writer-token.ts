import { InjectionToken } from '@angular/core';
import type { SchemaObject } from 'ngx-model-context/internal';

/** Loads the function that turns a linked schema into the one that is listed. */
export const SCHEMA_WRITER = /* @__PURE__ */ new InjectionToken<
  () => Promise<(linked: SchemaObject) => SchemaObject>
>(typeof ngDevMode !== 'undefined' && ngDevMode ? 'schemas' : '');
