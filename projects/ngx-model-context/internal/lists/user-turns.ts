import { DestroyRef, NgZone } from '@angular/core';
import { KIT_PAGER, pagerOf } from 'ngx-model-context/internal/kits/lists';
import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import { memoryOf } from './list-memory';
import type { Setting } from './setting';

/** The first rows are in so many characters. */
const ENOUGH = 5000;

/** Notes what a list shows as the user turns it, so that a call can tell whether the new rows have come. */
export function watchUserTurns(setting: Setting): void {
  const { element, injector } = setting;
  const listeners = new Listeners(injector.get(NgZone));
  injector.get(DestroyRef).onDestroy(() => listeners.stop());
  listeners.on(element.ownerDocument, ['click'], (event) => {
    const memory = memoryOf(setting);
    const pager = elementsOf(event).find((each) => each.matches(KIT_PAGER));
    const page = pager && pagerOf(pager)?.page;
    if (page === undefined)
      return void (memory.textBeforeClicks ??= element.textContent.slice(0, ENOUGH));
    const text = element.textContent.replace(pager!.textContent, '');
    const earlier = memory.pageShownBy(pager!);
    // Rows that have not come since the last turn are still that turn's old ones.
    if (!earlier?.text || !text.includes(earlier.text)) memory.notePage(pager!, { page, text });
  });
}
