/** @jest-environment node */
import { component, page } from '../spec-support/small-app';

const FIELD = '<input formControlName="name">';
const SAVE = 'save() { this.api.save(this.form.value).subscribe(); }';
const form = (inside: string, attributes = '') =>
  `<form [formGroup]="form"${attributes}>${FIELD}${inside}</form>`;

describe('a form', () => {
  it.each([
    [
      'reactive',
      form('<button>Go</button>', ' (ngSubmit)="save()"'),
      '"save()" toolname="fill_orders">',
    ],
    ['template-driven', '<form><input name="a" ngModel></form>', '<form toolname="fill_orders">'],
    ['unbound', '<form><input name="a"></form>', '<form toolGroup toolname="fill_orders">'],
    ['on a div', `<div [formGroup]="form">${FIELD}</div>`, '"form" toolname="fill_orders">'],
    ['of Formly', '<form [formGroup]="form"><formly-form /></form>', 'toolname="fill_orders"'],
  ])('gets its attributes and directive when it is %s', async (_, template, expected) => {
    const { html, read } = await page(template, SAVE);
    expect(html).toContain(expected);
    expect(read('orders.ts')).toContain('imports: [ReactiveFormTool]');
    expect(read('orders.ts')).toContain("from 'ngx-model-context/reactive-forms';");
  });

  it.each([
    ['<form [formRoot]="order">', '<form [formRoot]="order" toolname'],
    ['<form>', '<form [toolForm]="order" toolname'],
  ])('is served as a Signal Form in %s', async (tag, expected) => {
    const { html, read } = await page(
      `${tag}<input [formField]="order.name"></form>`,
      'order = form(signal({}));',
    );
    expect(html).toContain(expected);
    expect(read('orders.ts')).toContain('imports: [FormTool]');
  });

  it('is made of the loose controls that one button saves', async () => {
    const { html } = await page(
      `<input [(ngModel)]="other"><p-dialog><div><input [(ngModel)]="order.name"><input [(ngModel)]="order.city"></div>
       <p-button (onClick)="shown = false" /><p-button (onClick)="save()" /></p-dialog>`,
      'other; order = {}; save() { this.api.save(this.order).subscribe(); }',
    );
    expect(html).toContain(
      '<div toolGroup toolname="fill_orders"><input [(ngModel)]="order.name" toolparamname="name">',
    );
    expect(html).toContain('(onClick)="save()" toolSubmit="fill_orders" />');
    expect(html).toContain('<input [(ngModel)]="other">');
  });

  it.each([
    ['edit(order) { this.form.patchValue(order); }', true],
    ['data = inject(MAT_DIALOG_DATA); form = group({ name: this.data.name });', true],
    ["clear() { this.form.reset({ name: '' }); }", false],
  ])('with `%s` has toolRead: %s', async (members, hasRead) => {
    expect((await page(form(''), members)).html.includes('toolRead="get_orders"')).toBe(hasRead);
  });

  it('has its Add and Remove marked, unless they send a request', async () => {
    const rows = `<div formArrayName="lines">@for (line of lines.controls; track line) {
      <input [formControlName]="$index"><button type="button" (click)="drop($index)">-</button>}</div>
      <button type="button" (click)="grow()">+</button>`;
    const members = (more: string) => `get lines() { return this.form.get('lines'); }
      builder = inject(FormBuilder); grow() { this.lines.push(this.builder.nonNullable.control('')); }
 drop(at) { this.lines.removeAt(at); ${more} }`;
    const { html } = await page(form(rows), members(''));
    expect(html).toContain('(click)="grow()" toolAdd="lines">');
    expect(html).toContain('(click)="drop($index)" toolRemove>');
    expect((await page(form(rows), members('this.api.remove(at)'))).html).not.toContain(
      'toolRemove',
    );
  });

  it.each([
    ['a password', form('<input type="password">'), '', 'password or a card'],
    [
      'a password that can be shown',
      form(`<input [type]="shown ? 'text' : 'password'">`),
      '',
      'password',
    ],
    ["a kit's password", form('<p-password formControlName="a" />'), '', 'password'],
    ['a card', form('<input formControlName="cardNumber">'), '', 'password or a card'],
    ['a password in a part', form('<app-part />'), '', 'password'],
    [
      'a password of Formly',
      form('<formly-form />'),
      "fields = [{ props: { type: 'password' } }];",
      'password',
    ],
    ['a place in a loop', `@for (a of all; track a) {${form('')}}`, '', 'more than once'],
    [
      'a setter that stores',
      '<form><input name="a" [(ngModel)]="theme"></form>',
      "set theme(name) { localStorage.setItem('theme', name); }",
      'saves as it changes',
    ],
    ['no element', `<ng-container [formGroup]="form">${FIELD}</ng-container>`, '', 'real element'],
    [
      'a save on each change',
      form(''),
      'ngOnInit() { this.form.valueChanges.subscribe((value) => this.api.save(value)); }',
      'saves as it changes',
    ],
  ])('is left, and named, when it has %s', async (_, template, members, reason) => {
    const part = component('Part', '<input type="password">');
    const { html, log } = await page(template, members, { 'part.ts': part });
    expect(html).toBe(template);
    expect(log).toMatch(new RegExp(`Left as it was:\\n  src/app/orders.ts:6  A form: .*${reason}`));
  });

  it('is one tool with the parts that child components add', async () => {
    const part = component('Part', `<div [formGroup]="group">${FIELD}</div>`);
    const { html, templateOf } = await page(form('<app-part />'), '', { 'part.ts': part });
    expect(html).toContain('toolname');
    expect(templateOf('part.ts')).not.toContain('toolname');
  });

  it.each([' toolname="mine"', ' toolIgnore'])('is left in silence with%s', async (mark) => {
    const template = form('<button type="button" (click)="save()">Go</button>', mark);
    const { html, log } = await page(template, SAVE);
    expect(html).toBe(template);
    expect(log).not.toContain('orders.ts');
  });
});

describe('the save button', () => {
  it.each([
    [
      'inside',
      form('<a (click)="save()">甲</a><a (click)="form.reset()">乙</a>'),
      '"save()" toolSubmit>',
    ],
    [
      'outside',
      `${form('')}<button (click)="save()">甲</button>`,
      '"save()" toolSubmit="fill_orders">',
    ],
    [
      'after an untyped one',
      form(
        '<button (click)="wipe()">甲</button><button type="submit">乙</button>',
        ' (ngSubmit)="save()"',
      ),
      '<button type="submit" toolSubmit>',
    ],
    [
      "one that closes Material's dialog with the values",
      `${form('')}<button mat-dialog-close>甲</button><button [mat-dialog-close]="form.value">乙</button>`,
      '"form.value" toolSubmit="fill_orders">',
    ],
    [
      "ng-zorro's own",
      `<nz-modal nzOkText="存" (nzOnOk)="save()">${form('')}</nz-modal>`,
      'toolSubmitLabel="存"',
    ],
  ])('is marked when it is %s', async (_, template, expected) => {
    const { html, log } = await page(
      template,
      `${SAVE} wipe() { this.api.remove(this.form.value); }`,
    );
    expect(html).toContain(expected);
    expect(html.match(/toolSubmit/g)).toHaveLength(1);
    expect(log).not.toContain('Left');
  });

  it("is marked once, in the app's own dialog frame", async () => {
    const frame = component(
      'Frame',
      '<p-dialog><ng-content /><button (click)="left.emit()">甲</button><button (click)="done.emit()">乙</button></p-dialog>',
    );
    const template = `<app-frame (left)="shown = false" (done)="save()">${form('')}</app-frame>`;
    const { templateOf } = await page(template, SAVE, { 'frame.ts': frame });
    expect(templateOf('frame.ts')).toContain(
      '"left.emit()">甲</button><button (click)="done.emit()" toolSubmit>',
    );
  });

  it("is marked in the parent that calls the form's component", async () => {
    const editor = component('Editor', form(''), SAVE);
    const template = '<app-editor #editor /><button (click)="editor.save()">甲</button>';
    const { html } = await page(template, '', { 'editor.ts': editor });
    expect(html).toBe(template.replace('save()"', '$& toolSubmit="fill_editor"'));
  });

  it('is, of two that save, the one that waits for the values', async () => {
    const template = form(
      '<a (click)="save()">甲</a><a [disabled]="!form.dirty" (click)="publish()">乙</a>',
    );
    const { html } = await page(
      template,
      `${SAVE} publish() { this.api.update(this.form.value); }`,
    );
    expect(html).toContain(
      '"save()">甲</a><a [disabled]="!form.dirty" (click)="publish()" toolSubmit>',
    );
  });

  it('is not the Add of rows that are bound with ngModel', async () => {
    const rows =
      '@for (line of lines; track line) {<input [(ngModel)]="line.count">}<a (click)="add()">甲</a>';
    const members = `add() { this.lines.push({ count: this.form.value }); }
      save() { this.api.save([this.form.get('name').value, this.form.get('city').value, this.lines]); }`;
    const { html } = await page(`${form(rows)}<a (click)="save()">乙</a>`, members);
    expect(html).toContain(
      '"line.count" toolparamname="count">}<a (click)="add()" toolAdd="lines">',
    );
    expect(html).toContain('"save()" toolSubmit="fill_orders">');
  });

  it('is only advised where two buttons save', async () => {
    const template = form('<a (click)="save()">Save</a><a (click)="publish()">Publish</a>');
    const { html, log } = await page(
      template,
      `${SAVE} publish() { this.api.update(this.form.value); }`,
    );
    expect(html).not.toContain('toolSubmit');
    expect(log).toContain('If it is "Save", give that toolSubmit.');
  });

  it('is never decided by its label', async () => {
    const { html, log } = await page(
      form('<a (click)="elsewhere()">Save</a><a (click)="other()">Cancel</a>'),
    );
    expect(html).not.toContain('toolSubmit');
    expect(log).toContain('If it is "Save"');
  });
});
