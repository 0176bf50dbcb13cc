import type { Routes } from '@angular/router';
import * as forms from 'ngx-model-context/forms';
import { Checkout } from './checkout';

// Keeps every export in the bundle.
Object.assign(globalThis, { forms });

export const ownRoutes: Routes = [{ path: 'checkout', component: Checkout }];
