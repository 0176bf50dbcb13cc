import type { NgZone } from '@angular/core';
import { type Clock, Listeners, wrap } from 'ngx-model-context/internal/util';

/** Enough for an answer to reach its client, and too little for a person to notice. */
const HOLD_MS = 100;

/** The part of the Navigation API's event that is read here. */
export interface NavigateEvent extends Event {
  readonly navigationType: 'push' | 'replace' | 'reload' | 'traverse';
  readonly destination: { readonly url: string; readonly sameDocument: boolean };
  readonly downloadRequest: string | null;
  readonly formData: FormData | null;
  readonly sourceElement?: Element | null;
  readonly userInitiated: boolean;
  intercept(): void;
}

type NavigatingWindow = Window & {
  navigation: EventTarget;
  NavigateEvent: { prototype: NavigateEvent };
};

/** Ends the wait of the navigation that is being held. */
let dropHeld: (() => void) | undefined;
let isReplaying = false;

/**
 * Puts off a script's reload or change of `location` for a moment, and tells `left` of it. A cached
 * document would otherwise replace this one before the call's answer has reached the agent.
 */
export function holdNavigations(
  window: NavigatingWindow,
  {
    clock,
    zone,
    wrappers,
    left,
  }: { clock: Clock; zone: NgZone; wrappers: Listeners; left(): void },
): void {
  // A router may turn such a navigation into one of its own.
  const intercepted = new WeakSet<Event>();
  wrappers.add(
    wrap(window.NavigateEvent.prototype, 'intercept', (intercept, _, event) => {
      intercepted.add(event);
      return intercept();
    }),
  );
  wrappers.on(
    window.navigation,
    ['navigate'],
    (event) => {
      if (isReplaying || intercepted.has(event) || !canBeRepeated(event as NavigateEvent)) return;
      if (event.defaultPrevented) return;
      event.preventDefault();
      hold(event as NavigateEvent, window, clock, zone);
      left();
    },
    { capture: false },
  );
}

function canBeRepeated(event: NavigateEvent): boolean {
  const { destination, navigationType, cancelable } = event;
  const isScripts = !event.userInitiated && event.sourceElement === null && !event.formData;
  const isPage = event.downloadRequest === null && /^https?:/.test(destination.url);
  return (
    cancelable && isScripts && isPage && !destination.sameDocument && navigationType !== 'traverse'
  );
}

function hold(
  { navigationType, destination }: NavigateEvent,
  window: NavigatingWindow,
  clock: Clock,
  zone: NgZone,
): void {
  dropHeld?.();
  const listeners = new Listeners(zone);
  dropHeld = () => listeners.stop();
  // A later load wins, as it would have.
  listeners.on(window, ['beforeunload'], dropHeld);
  const replay = (): void => {
    listeners.stop();
    isReplaying = true;
    if (navigationType === 'reload') window.location.reload();
    else if (navigationType === 'replace') window.location.replace(destination.url);
    else window.location.assign(destination.url);
    isReplaying = false;
  };
  listeners.add(clock.after(HOLD_MS, replay));
}
