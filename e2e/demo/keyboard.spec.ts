import { expect, test, visit } from './support/demo';

const PAGES = ['/', '/checkout', '/orders', '/support', '/partner'];

/** What the user would notice about the element that has the focus. It runs in the page. */
function focused() {
  let element = document.activeElement!;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  if (element === document.body) return undefined;
  // A styled radio or checkbox shows through its label.
  const shown =
    (element.matches('[type=radio], [type=checkbox]') && element.closest('label')) || element;
  const { x, y, width, height } = shown.getClientRects()[0];
  const top = (shown.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
  const hasRing = [element, shown, ...Array.from(shown.children)].some(
    (each) => getComputedStyle(each).outlineStyle !== 'none',
  );
  // The browser draws its own ring round the parts of a date input.
  const isMarked = hasRing || element.matches('[type=date]');
  const isSeen = element.localName === 'iframe' || (shown.contains(top) && isMarked);
  return { html: element.outerHTML.slice(0, 120), isSeen };
}

for (const width of [375, 1024, 1280]) {
  test(`at ${width} px Tab goes through every page, and the focus is always in sight`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 760 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const path of PAGES) {
      await visit(page, path, 'open_page');
      await page.locator('main h1').waitFor();
      const stops = [];
      do {
        await page.keyboard.press('Tab');
        stops.push(await page.evaluate(focused));
      } while (stops.at(-1) && stops.length < 100);
      expect(stops.pop(), `${path} traps the focus`).toBeUndefined();
      expect(stops.length).toBeGreaterThan(PAGES.length);
      expect
        .soft(
          stops.filter((stop) => !stop!.isSeen),
          path,
        )
        .toEqual([]);
    }
  });
}
