import { expect, forEachKind, test } from '../harness/fixture';

test.describe('under toolGroup', () => {
  test.use({ kind: 'template' });

  test('a checkbox is keyed by the label that it has now', async ({ form }) => {
    await form.open(() => ({
      model: {},
      template: '',
      state: { names: ['Weekly digest', 'Public profile'] },
      page: `<div toolGroup toolname="save" tooldescription="Sets." toolAutosave>@for (name of s().names; track $index) {
        <label><input type="checkbox" (change)="log.heard.push(name)" /> {{ name }}</label> }</div>`,
    }));
    await form.tools();
    await form.set({ names: ['Public profile', 'Weekly digest'] });
    await form.call({ weekly_digest: true });
    expect(await form.inPage((w) => w.page.log.heard)).toEqual(['Weekly digest']);
    expect((await form.schema()).properties.weekly_digest.description).toBe('Weekly digest');
  });

  for (const name of ['name="size"', 'toolparamdescription="Size"']) {
    test(`ngModel radios with ${name} are one choice`, async ({ form, page }) => {
      await form.open(
        `() => ({
          model: {},
          template: '',
          state: { size: 'S' },
          page: \`<div toolGroup toolname="save" tooldescription="Sets." toolRead="read" toolWait="0" #tool="formTool">
            <p>@for (size of ['S', 'M', 'L']; track size) {
              <label><input type="radio" ${name} [value]="size" [ngModel]="s().size" (ngModelChange)="set({ size: $event })" /> {{ size }}</label> }</p>
            <button toolSubmit>Save</button></div><button (click)="tool.undo()">Undo</button>\`,
        })` as any,
      );
      expect((await form.schema()).properties.size.enum).toEqual(['S', 'M', 'L']);
      expect(await form.call({ size: 'L' })).not.toHaveProperty('changedByApp');
      expect(await form.inPage((w) => w.page.s().size)).toBe('L');
      expect(await form.call({}, 'read')).toMatchObject({ size: 'L' });
      await page.getByText('Undo').click();
      await expect(page.getByLabel('S')).toBeChecked();
    });
  }

  test('labels in other scripts give keys that model APIs take', async ({ form, page }) => {
    await form.open(() => ({
      model: {},
      template: '',
      page: `<div toolGroup toolname="save" tooldescription="Sets." toolAutosave>
        <label>姓名 <input /></label><label>城市 <input /></label><label>用户 ID <input /></label></div>`,
    }));
    const fields = Object.entries<any>((await form.schema()).properties);
    expect(fields.map(([, { description }]) => description)).toEqual(['姓名', '城市', '用户 ID']);
    expect(fields.map(([key]) => key).join()).toMatch(/^field_[a-z]+,field_[a-z]+,id_[a-z]+$/);
    await form.call({ [fields[1][0]]: '上海' });
    await expect(page.getByLabel('城市')).toHaveValue('上海');
    expect(form.warnings).toEqual([]);
  });
});

forEachKind(() => {
  test('an inner form that debounces is waited for before a review', async ({ form }) => {
    await form.open((kit) => {
      const selector = { selector: 'app-place' };
      const Place = kit.component(
        '<div [formGroup]="inner"><input formControlName="street" /><input formControlName="city" /></div>',
        (self) => {
          self.inner = new kit.FormGroup({
            street: new kit.FormControl(''),
            city: new kit.FormControl(''),
          });
          self.writeValue = (value) => self.inner.patchValue(value ?? {}, { emitEvent: false });
          self.registerOnChange = (tell) =>
            self.inner.valueChanges.pipe(kit.debounceTime(300)).subscribe(tell);
          self.registerOnTouched = () => undefined;
        },
        {
          ...selector,
          providers: [
            {
              provide: kit.NG_VALUE_ACCESSOR,
              useExisting: kit.forwardRef(() => Place),
              multi: true,
            },
          ],
        },
      );
      return {
        model: { place: null },
        fields: { place: { required: true, whole: true } },
        state: { imports: [Place] },
        attributes: 'toolWait="0"',
        template: '<app-place field="place" />',
      };
    });
    const place = { street: 'Elm 1', city: 'Lyon' };
    await form.tools();
    expect(await form.call({ place })).toMatchObject({ code: 'awaiting_user' });
    expect(await form.model()).toEqual({ place });
  });
});
