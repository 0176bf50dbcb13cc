const INTERVAL_MS = 15;

/** Resolves to whether `isMet` came true within the time. */
export async function poll(isMet: () => boolean, ms: number): Promise<boolean> {
  const deadline = Date.now() + ms;
  while (!isMet()) {
    if (Date.now() >= deadline) return false;
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
  }
  return true;
}
