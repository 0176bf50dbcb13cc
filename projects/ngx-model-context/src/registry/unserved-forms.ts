import { angularFormKind } from 'ngx-model-context/internal/see';

/**
 * Warns of each Angular form that still has `toolname` in the DOM, which means that no directive
 * has taken it. For development builds. It returns a function that stops it.
 */
export function warnOfUnservedForms(document: Document): () => void {
  const warned = new WeakSet<Element>();
  const scan = (): void => {
    for (const form of Array.from(
      document.querySelectorAll(
        'form[toolname], [toolname]:is(.ng-touched, .ng-untouched, [toolgroup])',
      ),
    )) {
      if (warned.has(form) || !angularFormKind(form)) continue;
      warned.add(form);
      const problem =
        "is an Angular form that no directive serves. Add ReactiveFormTool (ngx-model-context/reactive-forms) or, for Signal Forms, FormTool (ngx-model-context/forms) to its component's imports.";
      console.warn(`The form "${form.getAttribute('toolname')}" ${problem}`);
    }
  };
  const observer = new MutationObserver(scan);
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['class', 'name'],
  });
  scan();
  return () => observer.disconnect();
}
