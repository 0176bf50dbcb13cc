import type { HandlerCall } from 'ngx-model-context/internal';
import { elementsOf, PageUrl } from 'ngx-model-context/internal/util';
import { contentOf } from '../journal/content';
import type { CalledForm } from './called-form';
import { allSlots, type Slot } from '../survey/slot';

/**
 * Tells when a navigation takes the page to another record. One that the form itself causes does
 * not, as when a search form keeps its values in the URL.
 */
export function watchRecord(
  { element, view, whileUnsaved: listeners }: CalledForm,
  call: HandlerCall,
  { isFilling, left }: { isFilling(): boolean; left(): void },
): void {
  const page = element.ownerDocument;
  const read = (): URL => new URL(call.injector.get(PageUrl).read(), 'app:/');
  let url = read();
  // Whether the user has clicked or pressed Enter outside the form, or has gone back.
  let hasUserMoved = false;

  listeners.on(page, ['click', 'keydown'], (event) => {
    if (!event.isTrusted || (event.type !== 'click' && (event as KeyboardEvent).key !== 'Enter'))
      return;
    const path = elementsOf(event);
    hasUserMoved = !path.includes(element) || path.some((each) => each.matches('a[href]'));
  });
  listeners.on(page.defaultView!, ['popstate'], () => (hasUserMoved = true));
  listeners.add(
    call.onNavigation(() => {
      const before = url;
      url = read();
      const isMirror =
        url.pathname === before.pathname && mirrors(view.root, before, url, hasUserMoved);
      if (!isMirror && (hasUserMoved || !isFilling())) left();
    }),
  );
}

/** Whether the query has changed to hold what the form holds. A debounce makes that late. */
function mirrors(root: Slot, before: URL, { searchParams }: URL, hasUserMoved: boolean): boolean {
  const changed: [string, string][] = [];
  searchParams.forEach((text, key) => {
    if (!before.searchParams.getAll(key).includes(text)) changed.push([key, text]);
  });
  before.searchParams.forEach((_, key) => {
    if (!searchParams.has(key)) changed.push([key, '']);
  });
  const fields = allSlots(root).filter(({ kind }) => kind === 'value');
  // "2" may be a quantity here and a record's number there, unless the names agree too.
  return changed.some(([key, text]) =>
    fields.some(
      ({ kind, field, path }) =>
        [contentOf(kind, field)].flat().map(String).includes(text) &&
        (path.at(-1) === key || (!hasUserMoved && Number.isNaN(Number(text)))),
    ),
  );
}
