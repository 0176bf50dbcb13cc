import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

const CONTROLS = { kinds: ['reactive', 'template'] as any };

forEachKind(() => {
  test('a month is picked where the date box is hidden', async ({ form }) => {
    await form.open(() => ({
      model: { until: new Date(2031, 2, 1) },
      state: { first: new Date(2030, 4, 20) },
      attributes: 'toolautosubmit toolRead="read"',
      template: `<mat-form-field><mat-label>Last month</mat-label>
        <input matInput style="display: none" field="until" [matDatepicker]="months" [min]="s().first" />
        <mat-datepicker-toggle matSuffix [for]="months" />
        <mat-datepicker #months startView="multi-year" (monthSelected)="put('until', $event); months.close()" />
      </mat-form-field>`,
    }));
    await expect.poll(() => form.keys()).toEqual(['last_month']);
    expect(await form.call({}, 'read')).toEqual({ last_month: '2031-03' });
    expect((await form.call({ last_month: '2030-04' })).code).toBe('invalid_input');
    expect(await form.call({ last_month: '2040-06' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ until: new Date(2040, 5, 1) }]);
  });

  test('a day is picked where only the date box is disabled', async ({ form }) => {
    await form.open(() => ({
      model: { day: null, note: '' },
      fields: { day: { disabled: () => true } },
      state: { isLocked: false },
      attributes: 'toolautosubmit',
      template: `<input field="note" /><input field="day" [matDatepicker]="days" (dateChange)="log.heard.push($event.value)" />
        <mat-datepicker-toggle toolparamname="arrival" [for]="days" />
        <mat-datepicker #days [disabled]="s().isLocked" />`,
    }));
    await expect.poll(() => form.keys()).toEqual(['note', 'arrival']);
    expect(await form.call({ arrival: '2031-07-04' })).toEqual(SUBMITTED);
    expect(await form.inPage((w) => w.page.log.heard)).toEqual([new Date(2031, 6, 4)]);
    await form.set({ isLocked: true });
    expect((await form.call({ arrival: '2031-07-05' })).ok).toBe(false);
  });

  test('the button of a date box that is served or kept back is no field', async ({ form }) => {
    await form.open(() => ({
      model: { shown: null, kept: null, ignored: null },
      fields: { kept: { hints: { expose: false } } },
      template: ['shown', 'kept', 'ignored']
        .map(
          (name) => `<input field="${name}" [matDatepicker]="${name}"
            ${name === 'shown' ? '' : 'hidden'} ${name === 'ignored' ? 'toolIgnore' : ''} />
            <mat-datepicker-toggle toolparamname="${name}_button" [for]="${name}" /><mat-datepicker #${name} />`,
        )
        .join(''),
    }));
    await form.call({ shown: 'never' });
    expect(await form.keys()).toEqual(['shown']);
  });
}, CONTROLS);
