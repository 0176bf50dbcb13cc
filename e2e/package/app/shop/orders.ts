import { HttpClient } from '@angular/common/http';
import { Component, inject, signal } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool } from 'ngx-model-context/content';
import { ReactiveFormTool } from 'ngx-model-context/reactive-forms';
import type { Observable } from 'rxjs';
import { settings } from './settings';

@Component({
  selector: 'app-orders',
  imports: [ReactiveFormsModule, ReactiveFormTool, ButtonTool, ListTool],
  template: `
    <table toolname="list_orders" tooldescription="The orders so far.">
      <thead>
        <tr>
          <th>Street</th>
          <th></th>
        </tr>
      </thead>
      <tbody>
        @for (street of streets(); track street) {
          <tr>
            <td>{{ street }}</td>
            <td>
              <button
                toolname="cancel_order"
                tooldescription="Cancels an order."
                [toolItem]="street"
                (click)="cancel(street)"
              >
                Cancel
              </button>
            </td>
          </tr>
        }
      </tbody>
    </table>
    <form
      [formGroup]="order"
      toolname="place_order"
      tooldescription="Orders a pizza."
      (ngSubmit)="place()"
    >
      <label>Street <input formControlName="street" /></label>
      <button>Order</button>
    </form>
    <ul toolList toolname="list_refunds" tooldescription="The refunds so far.">
      @for (refund of refunds; track refund) {
        <li>{{ refund }}</li>
      } @empty {
        <li>None so far</li>
      }
    </ul>
  `,
})
export class Orders {
  private readonly http = inject(HttpClient);
  private readonly url = `${settings.api}/orders`;
  protected readonly streets = signal<string[]>([]);
  protected readonly refunds: string[] = [];
  protected readonly order = inject(NonNullableFormBuilder).group({
    street: ['', Validators.required],
  });

  constructor() {
    this.load();
  }

  protected place() {
    this.save(this.http.put(`${this.url}/${this.order.value.street}`, {}));
  }

  protected cancel(street: string) {
    this.save(this.http.delete(`${this.url}/${street}`));
  }

  /** It shows no failure, so the library alone can tell of one. */
  private save(request: Observable<unknown>) {
    request.subscribe({ next: () => this.load(), error: () => undefined });
  }

  private load() {
    this.http
      .get<string[]>(this.url)
      .subscribe({ next: (streets) => this.streets.set(streets), error: () => undefined });
  }
}
