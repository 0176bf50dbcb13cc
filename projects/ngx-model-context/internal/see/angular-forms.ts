/** Reactive forms get these classes, and a Signal Form's controls get names like "ng.form0.street". */
export function angularFormKind(form: Element): 'reactive' | 'signal' | undefined {
  if (form.matches('.ng-touched, .ng-untouched, [toolgroup]')) return 'reactive';
  const names = Array.from(form.querySelectorAll('[name]'), (each) => each.getAttribute('name')!);
  return names.some((name) => /\.form\d+\./.test(name)) ? 'signal' : undefined;
}
