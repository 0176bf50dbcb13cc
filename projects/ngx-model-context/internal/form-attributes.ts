// With `toolname` in the DOM the browser would register a second tool. With only some of the three
// attributes, even for an instant, it reports a fault that fails Lighthouse's audit.
const ATTRIBUTES = ['toolname', 'tooldescription', 'toolautosubmit'];
const SERVED = 'data-form-tool';

/** Takes the browser's own attributes off a form that a directive serves. */
export function stripFormAttributes(form: HTMLElement): void {
  // A new form is still empty, so it loses nothing by leaving the page meanwhile.
  const { parentNode, nextSibling, firstChild } = form;
  if (!firstChild) parentNode?.removeChild(form);
  for (const name of ATTRIBUTES) form.removeAttribute(name);
  form.setAttribute(SERVED, '');
  if (!firstChild) parentNode?.insertBefore(form, nextSibling);
}

/** Hydration sets a form's static attributes again, one by one, before its directive is there. */
export function guardRenderedForms(document: Document): void {
  for (const form of Array.from(document.querySelectorAll(`[${SERVED}]`))) {
    const set = form.setAttribute.bind(form);
    form.setAttribute = (name, value) => ATTRIBUTES.includes(name) || set(name, value);
  }
}
