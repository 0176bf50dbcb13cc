import { Routes } from '@angular/router';
import { provideRouteTools } from 'ngx-model-context/router';
import { getPizza } from '../pizza/get-pizza';
import { setPizzaSize, setPizzaStyle, toggleLayer } from './base-tools';
import { BuildPage } from './build-page';
import { managePizza, sharePizza } from './pizza-tools';
import { addTopping, removeTopping } from './topping-tools';

export default [
  {
    path: '',
    title: 'Build a pizza · Slice & Signal',
    component: BuildPage,
    providers: [
      provideRouteTools([
        getPizza,
        setPizzaSize,
        setPizzaStyle,
        toggleLayer,
        addTopping,
        removeTopping,
        managePizza,
        sharePizza,
      ]),
    ],
  },
] satisfies Routes;
