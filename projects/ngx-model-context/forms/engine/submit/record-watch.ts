import type { HandlerCall } from 'ngx-model-context/internal';
import { elementsOf, Listeners } from '../listeners';
import type { ServedForm } from '../served-form';
import { allSlots } from '../survey/slot';
import { contentOf } from '../user/snapshot';

/**
 * Tells when a navigation takes the page to another record. One that the form itself causes does
 * not, as when a search form keeps its values in the URL.
 */
export class RecordWatch {
  private isFilling = true;
  /** Whether the user has clicked or pressed Enter outside the form, or has gone back. */
  private hasUserMoved = false;
  private url: URL;
  private readonly listeners = new Listeners();

  constructor(
    private readonly form: ServedForm,
    call: HandlerCall,
    left: () => void,
  ) {
    const { element } = form;
    const page = element.ownerDocument;
    this.url = routeOf(page);
    this.listeners.on(page, ['click', 'keydown'], (event) => {
      const isPress = event.type === 'click' || (event as KeyboardEvent).key === 'Enter';
      const path = elementsOf(event);
      const isAway = !path.includes(element) || path.some((each) => each.matches('a[href]'));
      if (event.isTrusted && isPress) this.hasUserMoved = isAway;
    });
    this.listeners.on(page.defaultView!, ['popstate'], () => (this.hasUserMoved = true));
    this.listeners.add(
      call.onNavigation(() => {
        const before = this.url;
        this.url = routeOf(page);
        if (!this.mirrorsForm(before) && (this.hasUserMoved || !this.isFilling)) left();
      }),
    );
  }

  /** The fill is over, and so is the work that it began. */
  filled(): void {
    this.isFilling = false;
  }

  stop(): void {
    this.listeners.stop();
  }

  /** Whether the query alone has changed, to hold what the form holds. A debounce makes that late. */
  private mirrorsForm(before: URL): boolean {
    const { pathname, searchParams } = this.url;
    if (pathname !== before.pathname) return false;
    const fields = allSlots(this.form.view.root).filter(({ kind }) => kind === 'value');
    // "2" may be a quantity here and a record's number there, unless the names agree too.
    const isHeld = ([key, text]: [string, string]): boolean =>
      fields.some(
        (slot) =>
          [contentOf(slot)].flat().map(String).includes(text) &&
          (slot.path.at(-1) === key || (!this.hasUserMoved && Number.isNaN(Number(text)))),
      );
    const changed: [string, string][] = [];
    searchParams.forEach((text, key) => {
      if (!before.searchParams.getAll(key).includes(text)) changed.push([key, text]);
    });
    before.searchParams.forEach((_, key) => {
      if (!searchParams.has(key)) changed.push([key, '']);
    });
    return changed.some(isHeld);
  }
}

/** With `withHashLocation()` the route is in the fragment. */
function routeOf({ location }: Document): URL {
  return new URL(
    location.hash.startsWith('#/') ? location.hash.slice(1) : location.href,
    location.href,
  );
}
