import { Component, signal } from '@angular/core';
import { form, FormField, FormRoot, required } from '@angular/forms/signals';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideModelContext } from 'ngx-model-context';
import { FormTool } from 'ngx-model-context/forms';

@Component({
  selector: 'app-root',
  imports: [FormRoot, FormField, FormTool],
  template: `<form [formRoot]="order" toolname="order" tooldescription="Orders.">
    <input [formField]="order.street" /><button>Order</button>
  </form>`,
})
class App {
  protected readonly order = form(signal({ street: '' }), (order) => required(order.street), {
    submission: { action: async () => undefined },
  });
}

void bootstrapApplication(App, { providers: [provideModelContext()] });
