import { ErrorHandler, type Injector, NgZone } from '@angular/core';
import { Clock, elementsOf, type Listeners, wrap } from 'ngx-model-context/internal/util';
import { holdNavigations, type NavigateEvent } from './hold-navigation';

const SAME_TAB = ['', '_self', '_parent', '_top'];

/** What the app has had the browser do. */
export interface WindowEvents {
  hadError?: boolean;
  /** The user said no to a `confirm()`, or cancelled a `prompt()`. */
  wasDeclined?: boolean;
  /** The name of a file that is being downloaded. */
  download?: string;
  newTab?: true;
  /** The browser has begun to load another document. */
  isLeaving?: boolean;
}

/** Notes in `seen` what happens from now on, until the wrappers are stopped. */
export function watchWindow(
  window: Window & typeof globalThis & { navigation?: EventTarget },
  seen: WindowEvents,
  {
    injector,
    wrappers,
    alerted,
    left,
  }: {
    injector: Injector;
    wrappers: Listeners;
    alerted(text: string): void;
    left(): void;
  },
): void {
  const noteError = (): void => void (seen.hadError = true);
  wrappers.on(window, ['error', 'unhandledrejection'], noteError, { capture: false });
  const ask = (show: () => unknown): unknown => {
    const answer = show();
    seen.wasDeclined ||= answer === false || answer === null;
    return answer;
  };
  const followed = (link: Element | undefined): void => {
    const isNewTab =
      link instanceof HTMLAnchorElement && link.href && !SAME_TAB.includes(link.target);
    if (isNewTab && !link.hasAttribute('download') && !(link.target in window.frames))
      seen.newTab = true;
  };
  const stops = [
    wrap(injector.get(ErrorHandler), 'handleError', (handle) => {
      noteError();
      return handle();
    }),
    wrap(window, 'confirm', ask),
    wrap(window, 'prompt', ask),
    wrap(window, 'alert', (show, [text]) => {
      alerted(String(text ?? ''));
      return show();
    }),
    wrap(window, 'open', (open, [, target = '_blank', features = '']) => {
      const tab = open();
      // A tab that the browser blocks is `null`, and so is one with no opener.
      const hasOpened = tab || /noopener|noreferrer/.test(features);
      if (hasOpened && !SAME_TAB.includes(target || '_blank')) seen.newTab = true;
      return tab;
    }),
    // The click of a link that is not on the page reaches no listener.
    wrap(window.HTMLAnchorElement.prototype, 'click', (click, _, link) => {
      if (!link.isConnected) followed(link);
      return click();
    }),
  ];
  for (const stop of stops) wrappers.add(stop);

  const onClick = (click: Event): void => {
    if (!click.defaultPrevented && !click.isTrusted)
      followed(elementsOf(click).find((each) => each.localName === 'a'));
  };
  wrappers.on(window, ['click'], onClick, { capture: false });
  const leave = (): void => {
    seen.isLeaving = true;
    left();
  };
  wrappers.on(window, ['beforeunload'], leave);
  if (!window.navigation) return;
  wrappers.on(window.navigation, ['navigate'], (event) => {
    const { downloadRequest, destination } = event as NavigateEvent;
    if (downloadRequest !== null) seen.download = downloadRequest || nameIn(destination.url);
  });
  const [clock, zone] = [injector.get(Clock), injector.get(NgZone)];
  holdNavigations(window as never, { clock, zone, wrappers, left: leave });
}

function nameIn(address: string): string {
  const { protocol, pathname } = new URL(address);
  return (protocol.startsWith('http') && pathname.split('/').at(-1)) || 'download';
}
