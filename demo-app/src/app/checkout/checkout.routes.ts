import { Routes } from '@angular/router';
import { provideRouteTools } from 'ngx-model-context/router';
import { getPizza } from '../pizza/get-pizza';
import { CheckoutPage } from './checkout-page';

/** The form forgets an agent's values once it has gone, so they are taken back first. */
function leaveCheckout(page: CheckoutPage): boolean {
  page.takeBack();
  return true;
}

export default [
  {
    path: '',
    title: 'Checkout · Slice & Signal',
    component: CheckoutPage,
    canDeactivate: [leaveCheckout],
    providers: [provideRouteTools([getPizza])],
  },
] satisfies Routes;
