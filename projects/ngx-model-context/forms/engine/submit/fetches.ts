import { poll } from '../poll';

/** Time for the handler to read a response's body, which `fetch` does not wait for. */
const BODY_MS = 50;

/** Sees the `fetch` calls of a submit handler, which are no pending tasks of Angular's. */
export class Fetches {
  hasBegun = false;
  /** Ends the counting. A poll that begins later is not the submit's. */
  readonly stop: () => void;
  private open = 0;
  private endedAt = 0;

  constructor(window: Window) {
    const { fetch } = window;
    let isCounting = true;
    const counting: typeof fetch = (...args) => {
      const response = fetch.apply(window, args);
      return isCounting ? this.count(response) : response;
    };
    // jsdom, where apps' unit tests run, has none.
    if ('fetch' in window) window.fetch = counting;
    this.stop = () => {
      isCounting = false;
      if (window.fetch === counting) window.fetch = fetch;
    };
  }

  /** Resolves to false if one is still under way after that time. */
  ended(ms: number): Promise<boolean> {
    return poll(() => !this.hasBegun || (!this.open && Date.now() - this.endedAt >= BODY_MS), ms);
  }

  private async count(response: Promise<Response>): Promise<Response> {
    this.hasBegun = true;
    this.open++;
    try {
      return await response;
    } finally {
      this.open--;
      this.endedAt = Date.now();
    }
  }
}
