import {
  metadata,
  type PathKind,
  type SchemaPath,
  type SchemaPathRules,
} from '@angular/forms/signals';
import { HINTS } from './metadata-keys';
import type { ToolFieldHints } from 'ngx-model-context/internal/forms';

/**
 * A rule for a form's schema function that tells agents about a field. Rules for one field add up,
 * and the later one wins where both set the same hint.
 */
export function toolField<TValue, TPathKind extends PathKind = PathKind.Root>(
  path: SchemaPath<TValue, SchemaPathRules.Supported, TPathKind>,
  hints: NoInfer<
    ToolFieldHints<
      TValue extends readonly (infer TItem)[] ? TItem : TValue,
      TValue extends readonly (infer TItem)[] ? TItem : never
    >
  >,
): void {
  metadata(path, HINTS, () => hints);
}
