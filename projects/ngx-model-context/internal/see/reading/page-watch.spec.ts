import { PAGE_PARTS } from 'ngx-model-context/internal/see';
import { PageWatch } from './page-watch';

describe('PageWatch', () => {
  const show = (html: string) => document.body.insertAdjacentHTML('beforeend', html);
  let watch: PageWatch;

  beforeEach(() => {
    document.body.innerHTML = '<p role="status">Old news</p><ul role="log"><li>One</li></ul>';
    watch = new PageWatch(document.body);
  });
  afterEach(() => {
    watch.stop();
    PAGE_PARTS.clear();
  });

  it('tells only what appeared, also when it has gone again', async () => {
    show('<p role="alert" id="brief">Sold <b>out</b> <button>Close</button></p><p>Plain</p>');
    await undefined;
    document.getElementById('brief')!.remove();
    document.querySelector('ul')!.insertAdjacentHTML('beforeend', '<li>Two</li>');
    show('<p role="alert" hidden>Unseen</p>');
    expect(watch.report().messages).toEqual(['Sold out', 'Two']);
  });

  it('removes unoffered values before it cuts the text to 500 characters', () => {
    const element = document.body;
    PAGE_PARTS.add({ element, toolNames: () => [], unofferedTexts: () => ['a.b  1234'] });
    show(`<p role="alert">Earlier</p><p role="alert">${'x'.repeat(494)} a.b 1234 is wrong</p>`);
    expect(watch.report().messages).toEqual([`${'x'.repeat(494)} [hid…`]);
  });
});
