import type { FillHooks, FillTarget } from './fill-target';

const INTERVAL_MS = 30;

/** Looks at the form again and again, and resolves to whether `isMet` came true in time. */
export async function waitFor(
  isMet: () => boolean,
  hasTime: (elapsedMs: number) => boolean,
  target: FillTarget,
  hooks: FillHooks,
): Promise<boolean> {
  const start = Date.now();
  while (!isMet()) {
    const elapsedMs = Date.now() - start;
    if (hooks.isOver() || elapsedMs >= hooks.maxWaitMs || !hasTime(elapsedMs)) return false;
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
    await target.update('unseen');
  }
  return true;
}
