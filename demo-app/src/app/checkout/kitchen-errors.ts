import { computed, effect, untracked } from '@angular/core';
import { FieldTree } from '@angular/forms/signals';
import { Extra } from './extras';

/**
 * Angular drops a submit's error only when that very field changes. "Only 2 × Tiramisu" is on a
 * quantity, and must also go when the row becomes lemonade or another row of tiramisu is removed.
 */
export function clearKitchenErrorsOnChange(extras: FieldTree<Extra[]>): void {
  const wanted = computed(() => JSON.stringify(extras().value()));
  effect(() => {
    wanted();
    untracked(() => {
      for (const { quantity } of extras) {
        const { errors, value } = quantity();
        if (!errors().some(({ kind }) => kind === 'kitchen')) continue;
        // There is no API for it. The error goes once it has been read under another value.
        value.update((count) => count + 1);
        errors();
        value.update((count) => count - 1);
      }
    });
  });
}
