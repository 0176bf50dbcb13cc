import { Component, signal } from '@angular/core';
import { form, FormField, FormRoot, required } from '@angular/forms/signals';
import { bootstrapApplication } from '@angular/platform-browser';

@Component({
  selector: 'app-root',
  imports: [FormRoot, FormField],
  template: `<form [formRoot]="order">
    <input [formField]="order.street" /><button>Order</button>
  </form>`,
})
class App {
  protected readonly order = form(signal({ street: '' }), (order) => required(order.street), {
    submission: { action: async () => undefined },
  });
}

void bootstrapApplication(App);
