import { Pipe, PipeTransform } from '@angular/core';

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function money(cents: number): string {
  return dollars.format(cents / 100);
}

@Pipe({ name: 'money' })
export class MoneyPipe implements PipeTransform {
  readonly transform = money;
}
