import { Component, signal } from '@angular/core';
import {
  form,
  FormField,
  FormRoot,
  provideExperimentalWebMcpForms,
  required,
} from '@angular/forms/signals';
import { bootstrapApplication } from '@angular/platform-browser';
import { RouterOutlet } from '@angular/router';
import { NEW_APP } from './new-app';

@Component({
  selector: 'app-root',
  imports: [RouterOutlet, FormRoot, FormField],
  template: `<form [formRoot]="order">
      <input [formField]="order.street" /><button>Order</button>
    </form>
    <router-outlet />`,
})
class App {
  protected readonly order = form(signal({ street: '' }), (order) => required(order.street), {
    submission: { action: async () => undefined },
    experimentalWebMcpTool: { name: 'order', description: 'Orders.' },
  });
}

void bootstrapApplication(App, { providers: [NEW_APP, provideExperimentalWebMcpForms()] });
