import { Component } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule, Validators } from '@angular/forms';
import { bootstrapApplication } from '@angular/platform-browser';
import { RouterOutlet } from '@angular/router';
import { NEW_APP } from './new-app';

@Component({
  selector: 'app-root',
  imports: [RouterOutlet, ReactiveFormsModule],
  template: `<form [formGroup]="order" (ngSubmit)="order.reset()">
      <input formControlName="street" /><button>Order</button>
    </form>
    <router-outlet />`,
})
class App {
  protected readonly order = new FormGroup({ street: new FormControl('', Validators.required) });
}

void bootstrapApplication(App, { providers: NEW_APP });
