// The package's `/forms` leads here. Only Angular 22 has `minDate`, so an older app's build fails,
// and prints up to 66 characters of the line below.
export { minDate as 'Use ngx-model-context/reactive-forms' } from '@angular/forms/signals';
export * from '../fesm2022/ngx-model-context-forms.mjs';
