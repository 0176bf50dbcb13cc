import type { TemplateRef } from '@angular/core';
import { referredTo, visibleText } from 'ngx-model-context/internal/see';

/** What the app's template shows for an option. Its popup need not be open. */
export function drawnText(template: unknown, context: object): string {
  if (!template) return '';
  const view = (template as TemplateRef<unknown>).createEmbeddedView(context);
  try {
    view.detectChanges();
    const holder = document.createElement('div');
    holder.append(...view.rootNodes);
    return visibleText(holder);
  } finally {
    view.destroy();
  }
}

/** What the page says of an option beside its label: its description, its title or its table row. */
export function textAround(option: Element): string {
  const input = option.querySelector('input') ?? option;
  const row = option.closest('tr');
  const isOwnRow = row?.querySelectorAll(option.localName).length === 1;
  return (
    visibleText(referredTo(input, 'aria-describedby')[0]) ||
    option.getAttribute('title') ||
    visibleText(isOwnRow ? row : undefined)
  );
}
