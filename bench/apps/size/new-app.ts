import { provideBrowserGlobalErrorListeners } from '@angular/core';
import { provideRouter } from '@angular/router';

/** What `ng new` provides. Its root component has a `<router-outlet>` too. */
export const NEW_APP = [provideBrowserGlobalErrorListeners(), provideRouter([])];
