import { signal } from '@angular/core';
import { applyEach, form } from '@angular/forms/signals';
import { z } from 'zod';
import { respondWith, toolField, toolSchema } from './public-api';

const model = signal({ size: 's', tags: [] as number[], rows: [] as { qty: number }[] });

export const order = form(model, (path) => {
  toolField(path.size, { options: [{ value: 's', label: 'Small' }] });
  toolField(path.tags, { options: () => [{ value: 1, label: 'One' }] });
  toolField(path.rows, { item: () => ({ qty: 1 }) });
  applyEach(path.rows, (row) => toolField(row.qty, { description: 'How many' }));
  toolSchema(path, z.object({ size: z.string() }));
  toolSchema(path.size, z.string());

  // @ts-expect-error An option must be a value that the field can hold.
  toolField(path.size, { options: [{ value: 1, label: 'One' }] });
  // @ts-expect-error A new row must be a row.
  toolField(path.rows, { item: () => ({ quantity: 1 }) });
  // @ts-expect-error Only a list has rows.
  toolField(path.size, { item: () => 's' });
  // @ts-expect-error JSON Schema goes into toolField.
  toolSchema(path.size, { type: 'string' });
});

respondWith(order, { id: 1 });
// @ts-expect-error It takes the form, not its model.
respondWith(model, { id: 1 });
