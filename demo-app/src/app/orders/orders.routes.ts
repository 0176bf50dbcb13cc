import { Routes } from '@angular/router';
import { provideRouteTools } from 'ngx-model-context/router';
import { getOrderStatus } from './get-order-status';
import { OrdersPage } from './orders-page';

export default [
  {
    path: '',
    title: 'Orders · Slice & Signal',
    component: OrdersPage,
    providers: [provideRouteTools([getOrderStatus])],
  },
] satisfies Routes;
