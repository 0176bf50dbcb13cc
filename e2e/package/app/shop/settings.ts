/** What the test has put on the page before the app starts. */
export const settings: { api?: string; withFetch?: boolean } = Object(
  Reflect.get(globalThis, 'settings'),
);
