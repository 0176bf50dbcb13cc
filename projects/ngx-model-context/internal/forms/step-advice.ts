import { isInReach } from 'ngx-model-context/internal/see';
import type { ServedForm } from './served-form';

/** Tells the developer of a group of forms, such as a stepper's, that gives agents no field. */
export function adviseOnSteps({ view, element, warn }: ServedForm): void {
  const forms = element.querySelectorAll('form, :is(.ng-touched, .ng-untouched):has(input)');
  if (view.root.schema || !isInReach(element) || forms.length < 2) return;
  warn('it holds several forms, and offers no field. Give each of them a toolname of its own.');
}
