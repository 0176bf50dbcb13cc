import type { Clock } from 'ngx-model-context/internal/util';

/** Resolves in a later task. In a hidden page a timer may take a second, and a message does not. */
export function nextTask(clock: Clock, document: Document): Promise<void> {
  return new Promise((resolve) => {
    if (!document.hidden) return void clock.after(0, resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
