import { createMetadataKey, MetadataReducer } from '@angular/forms/signals';
import type { ToolFieldHints } from 'ngx-model-context/internal/forms';

/** What `toolField` and `toolSchema` have said of a field, in order. */
export const HINTS = /* @__PURE__ */ createMetadataKey(
  /* @__PURE__ */ MetadataReducer.list<ToolFieldHints & { readonly standardSchema?: object }>(),
);
