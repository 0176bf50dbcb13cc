import { DestroyRef, type Injector, NgZone } from '@angular/core';
import { Listeners } from 'ngx-model-context/internal/util';
import { holdsSecret } from './secrets';

/** Inputs that have been password boxes, each with the part of the page that would show its text. */
export const REVEALED_SECRETS = /* @__PURE__ */ new Map<HTMLInputElement, Element>();

const watching = /* @__PURE__ */ new WeakSet<Injector>();

/** Notes the page's password boxes before a "Show" button can change or replace one. */
export function watchSecrets(app: Injector): void {
  if (watching.has(app)) return;
  watching.add(app);
  const note = (): void => {
    for (const [input, holder] of REVEALED_SECRETS)
      if (!holder.isConnected) REVEALED_SECRETS.delete(input);
    const boxes = document.querySelectorAll<HTMLInputElement>('input[type=password]');
    for (const input of Array.from(boxes).filter(holdsSecret))
      REVEALED_SECRETS.set(input, input.form ?? input.parentElement!);
  };
  const listeners = new Listeners(app.get(NgZone));
  listeners.on(document, ['pointerdown', 'click', 'change'], note);
  app.get(DestroyRef).onDestroy(() => listeners.stop());
  note();
}
