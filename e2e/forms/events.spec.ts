import { expect, type Form, forEachKind, SUBMITTED, test } from '../harness/fixture';

/** Records, for one element, the kinds of event that it gets. Repeats of a run count once. */
async function record(form: Form, selector: string, act: () => Promise<unknown>) {
  await form.page.mouse.move(700, 500);
  await form.page.evaluate((selector) => {
    const heard: string[] = ((window as any).heard = []);
    const element = document.querySelector(selector)!;
    const names = Object.keys(HTMLElement.prototype).filter((name) => name.startsWith('on'));
    const types = [...names.map((name) => name.slice(2)), 'focusin', 'focusout'];
    const { signal } = ((window as any).recording = new AbortController());
    for (const type of types.filter((each) => !/select|raw|scroll/.test(each))) {
      element.addEventListener(type, () => heard.at(-1) === type || heard.push(type), { signal });
    }
  }, selector);
  await act();
  return form.inPage((w) => (w.recording.abort(), w.heard));
}

forEachKind(() => {
  test("a fill and a press give the app a person's events, in their order", async ({ form }) => {
    await form.open(() => ({
      model: { name: '', gift: false },
      attributes: 'toolautosubmit',
      template: `<a href="#" id="start">Start</a><input id="name" field="name" />
        <input id="gift" type="checkbox" field="gift" /><button id="save">Save</button>`,
    }));
    const { page } = form;
    const click = (selector: string) => async () => {
      await page.click(selector);
      await page.mouse.click(700, 500);
    };
    const type = async () => {
      await page.focus('#name');
      await page.keyboard.type('a');
      await page.locator('#name').blur();
    };
    for (const [selector, person, input] of [
      ['#name', type, { name: 'Ada' }],
      ['#gift', click('#gift'), { gift: false }],
      ['#save', click('#save'), {}],
    ] as const) {
      const byPerson = await record(form, selector, person);
      expect(byPerson.length).toBeGreaterThan(8);
      expect(await record(form, selector, () => form.call(input)), selector).toEqual(byPerson);
    }
  });

  test('a handler of keyup sees the new text', async ({ form }) => {
    await form.open(() => ({
      model: { title: 'Old', slug: 'old' },
      attributes: 'toolautosubmit',
      template: `<input field="title" #box (keyup)="put('slug', box.value.toLowerCase())" /><input field="slug" />`,
    }));
    expect(await form.call({ title: 'New' })).toMatchObject(SUBMITTED);
    expect(await form.runs()).toEqual([{ title: 'New', slug: 'new' }]);
  });
});

test('a press reaches handlers of mousedown, of pointerdown and of the cells of a row', async ({
  form,
}) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<button toolname="mouse" tooldescription="Does." (mousedown)="log.heard.push('mouse')">A</button>
      <button toolname="pointer" tooldescription="Does." (pointerdown)="log.heard.push('pointer')">B</button>
      <table><tr toolButton toolname="row" tooldescription="Opens.">
        <td (click)="log.heard.push('cell')">Ada</td>
        <td><button (click)="log.heard.push('delete')">Delete this record for good</button></td>
      </tr></table>`,
  }));
  for (const name of ['mouse', 'pointer', 'row']) await form.call({}, name);
  expect(await form.inPage((w) => w.page.log.heard)).toEqual(['mouse', 'pointer', 'cell']);
});

test('a save button that takes no pointer is disabled', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolautosubmit toolWait="0"',
    template: '<input field="name" /><button style="pointer-events: none">Save</button>',
  }));
  expect((await form.call({ name: 'Ada' })).code).toBe('awaiting_user');
  expect(await form.runs()).toEqual([]);
});

test('a tint behind a narrow form is no modal', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    template: '<input field="name" />',
    page: `<div style="position: fixed; inset: 0; background: rgb(0 0 0 / 0.4)"></div>
      <form bound toolname="save" tooldescription="Saves." toolautosubmit style="position: relative; width: 200px"><slot /></form>`,
  }));
  expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
});
