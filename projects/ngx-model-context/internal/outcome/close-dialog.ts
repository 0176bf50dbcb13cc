import { type DestroyableInjector, DOCUMENT, Injector, NgZone } from '@angular/core';
import { ɵregisterTool } from 'ngx-model-context';
import type { HandlerCall } from 'ngx-model-context/internal';
import { allowEscape, asAgent, outOfReach } from 'ngx-model-context/internal/act';
import { modalOver } from 'ngx-model-context/internal/see';
import { isShowing } from 'ngx-model-context/internal/see/reading';
import { withHandler } from 'ngx-model-context/internal/util';
import { CallRecord } from './call-record';
import { describePage } from './describe-page';
import { whenPage } from './page-changes';
import { writeFailure } from './request-failures';

/** The dialogs that an app's calls have opened, and the injector that keeps the tool listed. */
interface Offer {
  dialogs: Element[];
  readonly owner: DestroyableInjector;
}

const offers = new WeakMap<Injector, Offer>();

/** Lists `close_dialog` for as long as a dialog that a call opened is open. */
export function offerClose(dialog: Element, injector: Injector): void {
  const offer = offers.get(injector) ?? listTool(injector);
  if (offer.dialogs.includes(dialog)) return;
  offer.dialogs.push(dialog);
  const gone = whenPage(injector.get(DOCUMENT), injector.get(NgZone), () => !isShowing(dialog));
  void gone.then(() => {
    offer.dialogs = offer.dialogs.filter((each) => each !== dialog);
    if (offer.dialogs.length) return;
    offers.delete(injector);
    offer.owner.destroy();
  });
}

function listTool(injector: Injector): Offer {
  const owner = Injector.create({ providers: [], parent: injector });
  const offer: Offer = { dialogs: [], owner };
  offers.set(injector, offer);
  ɵregisterTool(
    {
      name: 'close_dialog',
      description: 'Dismisses the open dialog unanswered, as Escape does.',
      inputSchema: { type: 'object', properties: {} },
      annotations: { untrustedContentHint: true },
      ...withHandler({
        prepare: async (sent, call) => ({
          input: await call.check(sent),
          run: (_, call) => asAgent(() => close(offer.dialogs.at(-1)!, call)),
        }),
      }),
    },
    owner,
  );
  return offer;
}

async function close(dialog: Element, call: HandlerCall): Promise<unknown> {
  const pressEscape = await allowEscape(call, dialog);
  if (!isShowing(dialog)) return call.failure('cancelled', 'The dialog has closed already.');
  const over = modalOver(dialog);
  if (over && !dialog.contains(over)) throw outOfReach(dialog, 'Nothing was closed.', call);
  const record = new CallRecord(call, { element: dialog });
  try {
    call.emit('toolactivated');
    await call.enter(pressEscape);
    await record.settled();
    const hasEffect = (): boolean => !isShowing(dialog) || Boolean(record.opened());
    await record.clock.until(hasEffect, record.clock.deadlines.announcement);
    await record.rest({ hasOutcome: true });

    const opened = record.opened();
    if (opened) offerClose(opened, call.injector);
    const page = await describePage(record);
    const writes = record.writes();
    if (writes.type === 'failed') return writeFailure(writes.failure, false, call, { page });
    if (!isShowing(dialog)) return { ok: true, page };
    return call.failure('not_writable', 'The dialog did not close. Ask the user to close it.', {
      page,
    });
  } finally {
    record.stop();
  }
}
