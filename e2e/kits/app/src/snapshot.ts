const STATES = ['aria-checked', 'aria-selected', 'aria-pressed', 'aria-valuenow'];
const CHOSEN = /(?<!after)-(checked|selected|star-full|star-half|option-active)$/;

/** Some pickers give a day the time of the click, which differs between two runs. */
function clock(date: Date): string {
  const minutes = (each: Date) => each.getHours() * 60 + each.getMinutes();
  const isNow = (minutes(new Date()) - minutes(date) + 1440) % 1440 <= 1;
  return isNow ? 'now' : date.toTimeString().slice(0, 8);
}

/** A model or a payload as data, with its types told apart. */
export function plain(value: any): any {
  if (value instanceof Date) return `Date ${value.toDateString()} ${clock(value)}`;
  if (typeof value === 'string' && /T\d\d:\d\d:00$/.test(value)) {
    return `${value.slice(0, 10)} ${clock(new Date(value))}`;
  }
  if (value?.isLuxonDateTime) return `Luxon ${value.toISO()}`;
  if (value instanceof CustomEvent) return plain({ ...value.detail, event: undefined });
  if (value instanceof Event) return 'Event';
  if (value instanceof Element) return 'Element';
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== 'object' || !value) return typeof value === 'function' ? 'function' : value;
  // A tree writes its own state into the app's nodes.
  if ('key' in value && 'title' in value) return `Node ${value.key}`;
  if ('targetElement' in value) return plain(value.value);
  if ('__ngContext__' in value) {
    const own = value.nzValue ?? value.value;
    return { directive: plain(typeof own === 'function' ? own() : own) };
  }
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
}

function elementsOf(root: ParentNode): Element[] {
  return Array.from(root.querySelectorAll('*')).flatMap((element) => [
    element,
    ...(element.shadowRoot ? elementsOf(element.shadowRoot) : []),
  ]);
}

/** What a person sees: the text, what the inputs hold, what is marked as chosen, and any popup. */
export function screen() {
  const form = document.querySelector('form');
  const shown = elementsOf(form).filter((element) => element.checkVisibility());
  const states = shown.flatMap((element) => {
    const input = element as HTMLInputElement;
    const isBox = element.matches('input[type=checkbox], input[type=radio]');
    return [
      ...(element.matches('input, textarea') ? [isBox ? input.checked : input.value] : []),
      ...STATES.map((name) => element.getAttribute(name)).filter((state) => state !== null),
      ...Array.from(element.classList)
        .filter((name) => CHOSEN.test(name))
        .map((name) => `${name}: ${element.textContent.trim()}`),
      ...(element.matches('.select-text') ? [element.textContent] : []),
    ];
  });
  const popups = Array.from(document.querySelectorAll('.cdk-overlay-pane > *, .p-overlay'));
  return {
    text: form.innerText.replace(/\s+/g, ' '),
    states,
    popups: popups.filter((popup) => popup.checkVisibility()).length,
  };
}
