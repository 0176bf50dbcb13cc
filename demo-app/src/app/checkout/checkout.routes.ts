import { Routes } from '@angular/router';
import { provideRouteTools } from 'ngx-model-context/router';
import { getPizza } from '../pizza/get-pizza';
import { CheckoutPage } from './checkout-page';

export default [
  {
    path: '',
    title: 'Checkout · Slice & Signal',
    component: CheckoutPage,
    providers: [provideRouteTools([getPizza])],
  },
] satisfies Routes;
