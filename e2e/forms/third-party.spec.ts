import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAuditsToPass } from '../demo/support/lighthouse';
import { expect, forEachKind, test } from '../harness/fixture';

for (const mode of ['zoneless', 'hydration']) {
  test(`Lighthouse's WebMCP audits pass on a form in the root component, ${mode}`, async ({
    origin,
  }) => {
    const describe = () => ({
      model: { name: '' },
      template: `<label>Name <input field="name" /></label>`,
      page: `<form bound toolname="save" tooldescription="Saves." toolautosubmit><slot /></form>`,
    });
    const start = `import('/zoneless/browser.js').then((m) => m.start(${describe}, 'signal', '${mode}'))`;
    let html = `<!doctype html><html><head></head><body><app-root></app-root><script type="module">${start}</script></body></html>`;
    if (mode === 'hydration') {
      const server = await import(
        pathToFileURL(resolve('dist/e2e-harness/server/server.mjs')).href
      );
      html = await server.render(describe, 'signal', html);
    }
    writeFileSync(`dist/e2e-harness/${mode}.html`, html);
    await expectAuditsToPass(`${origin}/${mode}.html`, 'save');
  });
}

forEachKind(() => {
  test('a Material dialog that saves by closing is handed over, unless another covers it', async ({
    form,
    page,
  }) => {
    await form.open(({ MatDialog, Component }) => ({
      model: { name: '' },
      setUp: (page) => {
        const Question = Component({ template: 'Sure?' })(class {});
        page.cover = () => (page.question = page.injector.get(MatDialog).open(Question));
        page.ask = (content) =>
          page.injector
            .get(MatDialog)
            .open(content)
            .beforeClosed()
            .subscribe((saved) => saved && page.act());
      },
      template: `<input field="name" />`,
      page: `<button (click)="ask(content)">Edit</button><ng-template #content>
        <form bare toolname="save" tooldescription="Saves." [toolautosubmit]="!!s().auto"><input field="name" /></form>
        <button mat-dialog-close>Discard</button><button [mat-dialog-close]="true" toolSubmit="save">Save</button>
      </ng-template>`,
    }));
    const edit = async () => {
      await page.getByText('Edit').click();
      await expect(page.locator('input')).toBeFocused();
      await form.tools();
    };
    await edit();
    const { answer } = await form.begin({ name: 'Ada' });
    await form.save();
    expect(await answer).toMatchObject({ ok: true, status: 'handed_over' });
    await expect(page.locator('form')).toHaveCount(0);

    await form.set({ auto: true });
    await edit();
    await form.inPage((w) => void w.page.cover());
    expect((await form.call({ name: 'Eve' })).code).toBe('not_writable');
    await form.inPage((w) => w.page.question.close());
    await expect(page.locator('.cdk-overlay-backdrop')).toHaveCount(1);
    expect(await form.call({ name: 'Bob' })).toMatchObject({ ok: true, status: 'handed_over' });
    expect(await form.runs()).toEqual([{ name: 'Ada' }, { name: 'Bob' }]);
  });
});
