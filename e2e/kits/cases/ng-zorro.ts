import {
  adding,
  BAD_SIZES,
  click,
  day,
  each,
  fill,
  gone,
  type Kit,
  MODULES,
  pick,
  slide,
} from '../support/case';
import { around, sectioned } from './sections';

const locks = ['nzDisabled'];
const ONE = { filled: '1', send: 'Medium', reads: 2, refuses: BAD_SIZES, locks };
const MANY = {
  empty: '[]',
  filled: '[1]',
  send: adding(1, 2),
  refuses: [['Large'], ['zzz']],
  locks,
};
const SWITCH = { filled: 'false', send: true, refuses: ['maybe'], locks };
const SELECT = [click('nz-select'), pick('Medium', 'nz-option-container')];
const options = (value: string, list: string) =>
  each(`<nz-option [nzValue]="${value}" [nzLabel]="s.name" [nzDisabled]="s.disabled" />`, list);
const pickDay = (number: number) => pick(number, '.ant-picker-panel >> nth=0');

export const ngZorro: Kit = {
  adapted: true,
  imports: Object.fromEntries(
    'auto-complete checkbox collapse steps tabs date-picker input input-number radio rate segmented select slider switch time-picker'
      .split(' ')
      .map((name) => [
        `ng-zorro-antd/${name}`,
        `Nz${name.replace('auto-c', 'autoc').replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}Module`,
      ]),
  ),
  setup: `import { en_US, provideNzI18n } from 'ng-zorro-antd/i18n';
    import { provideNzDateFnsAdapter } from 'ng-zorro-antd/core/time';
    import { provideNzNoAnimation } from 'ng-zorro-antd/core/animation';`,
  providers: 'provideNzI18n(en_US), provideNzDateFnsAdapter(), provideNzNoAnimation()',
  styles: [`${MODULES}/ng-zorro-antd/ng-zorro-antd.min.css`],
  scenes: {
    twins: {
      html: `<form [formGroup]="team" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(team.value.x.town)">
        <nz-select formControlName="x">@for (each of twins; track each) {
          <nz-option nzCustomContent [nzValue]="each" [nzLabel]="each.name"><div>{{ each.name }}</div><div>{{ each.town }}</div></nz-option> }</nz-select>
        <button>Save</button></form>`,
      members: `team = new FormGroup({ x: new FormControl<any>(null) }); twins = ['Lyon', 'Oslo'].map((town) => ({ name: 'Ada', town }));`,
    },
    'suggestions that load': {
      html: `<form [formGroup]="town" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(town.value.x)">
        <input nz-input formControlName="x" [nzAutocomplete]="auto" (input)="typed.next($any($event.target).value)" />
        <nz-autocomplete #auto (selectionChange)="saved.push('picked ' + $event.nzValue)">
          @for (s of found(); track s) { <nz-auto-option [nzValue]="s.name">{{ s.name }}</nz-auto-option> }
        </nz-autocomplete><button>Save</button></form>`,
      members: `town = new FormGroup({ x: new FormControl('') });`,
    },
    tabs: sectioned(
      around('<nz-tabs>', (html, n) => `<nz-tab nzTitle="Tab ${n}">${html}</nz-tab>`, '</nz-tabs>'),
    ),
    'lazy tabs': sectioned(
      around(
        '<nz-tabs>',
        (html, n) =>
          `<nz-tab nzTitle="Tab ${n}"><ng-template nz-tab>${html}</ng-template></nz-tab>`,
        '</nz-tabs>',
      ),
    ),
    panels: sectioned(
      around(
        '<nz-collapse nzAccordion>',
        (html, n) => `<nz-collapse-panel nzHeader="Panel ${n}">${html}</nz-collapse-panel>`,
        '</nz-collapse>',
      ),
    ),
    'lazy steps': sectioned(
      around(
        '<nz-steps [nzCurrent]="step()" (nzIndexChange)="step.set($event)"><nz-step nzTitle="A" /><nz-step nzTitle="B" /><nz-step nzTitle="C" /></nz-steps>',
        (html, n) => `@if (step() === ${n}) { ${html} }`,
        '',
      ),
      { inLast: true },
    ),
  },
  cases: {
    select: {
      html: '<nz-select field style="width: 200px" [nzOptions]="labelled" />',
      ...ONE,
      person: SELECT,
    },
    'select of objects, grouped and loaded later': {
      html: `<nz-select field style="width: 200px" nzShowSearch [compareWith]="sameId"><nz-option-group nzLabel="All">${options('s', 'later()')}</nz-option-group></nz-select>`,
      ...ONE,
      filled: '{ ...this.sizes[0] }',
      reads: 'Medium',
      person: SELECT,
    },
    'select that searches a server': {
      html: `<nz-select field style="width: 200px" nzShowSearch nzServerSearch (nzOnSearch)="$event && find($event)">${options('s.id', 'found()')}</nz-select>`,
      ...ONE,
      reads: 'Medium',
      person: [click('nz-select'), fill('Med'), SELECT[1]],
    },
    'multiple select': {
      html: '<nz-select field style="width: 400px" nzMode="multiple" [nzOptions]="labelled" [nzMaxMultipleCount]="2" />',
      ...MANY,
      refuses: [...MANY.refuses, [1, 2, 4]],
      person: SELECT,
    },
    tags: {
      html: '<nz-select field style="width: 400px" nzMode="tags" />',
      empty: '[]',
      filled: "['old']",
      person: [click('nz-select'), fill('new'), pick('new', 'nz-option-container')],
      send: adding('old', 'new'),
      locks,
    },
    'autocomplete of text': {
      html: '<input nz-input field [nzAutocomplete]="auto" /><nz-autocomplete #auto [nzDataSource]="words" />',
      empty: "''",
      filled: "'Small'",
      person: [fill('Tiny')],
      send: 'Tiny',
      outputs: ['change'],
    },
    'autocomplete of objects': {
      html: `<input nz-input field [nzAutocomplete]="auto" /><nz-autocomplete #auto (selectionChange)="log('selectionChange', $event)">${each('<nz-auto-option [nzValue]="s" [nzLabel]="s.name" [nzDisabled]="s.disabled" (selectionChange)="log(\'option\', $event.isUserInput)">{{ s.name }}</nz-auto-option>')}</nz-autocomplete>`,
      filled: 'this.sizes[0]',
      person: [fill('M'), pick('Medium')],
      keyByKey: true,
      send: 'Medium',
      refuses: ['Large'],
    },
    radios: {
      html: `<nz-radio-group field>${each('<label nz-radio [nzValue]="s.id" [nzDisabled]="s.disabled">{{ s.name }}</label>')}</nz-radio-group>`,
      ...ONE,
      person: [pick('Medium')],
    },
    segmented: {
      html: '<nz-segmented field [nzOptions]="labelled" />',
      ...ONE,
      person: [pick('Medium')],
      outputs: ['nzValueChange'],
    },
    'checkbox group': {
      html: '<nz-checkbox-group field [nzOptions]="labelled" />',
      ...MANY,
      person: [pick('Medium')],
    },
    checkbox: {
      html: '<label nz-checkbox field>Gift</label>',
      ...SWITCH,
      person: [pick('Gift')],
      outputs: ['nzCheckedChange'],
    },
    switch: {
      html: '<nz-switch field />',
      ...SWITCH,
      locks: [...locks, 'nzControl', 'nzLoading'],
      person: [click('nz-switch button')],
    },
    text: {
      html: '<input nz-input field />',
      empty: "''",
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
    },
    number: {
      html: '<nz-input-number field [nzMax]="10" [nzPrecision]="1" />',
      filled: '1',
      person: [fill('7.5')],
      send: 7.5,
      refuses: [999, 'abc', 1.25],
      locks: [...locks, 'nzReadOnly'],
    },
    date: {
      html: '<nz-date-picker field nzInputReadOnly [nzDisabledDate]="isTwentieth" />',
      filled: 'this.day(10, 8)',
      person: [click('form input'), pickDay(15)],
      send: day(15),
      refuses: [day(20), 'soon'],
      locks,
    },
    'date range': {
      html: '<nz-range-picker field [nzDisabledDate]="isTwentieth" />',
      filled: '[this.day(13, 8), this.day(18, 8)]',
      person: [click('form input'), pickDay(15), pickDay(17)],
      send: [day(15), day(17)],
      refuses: [
        [day(15), day(20)],
        [day(17), day(15)],
      ],
      locks,
      outputs: ['nzOnCalendarChange'],
      keyByKey: true,
    },
    time: {
      html: '<nz-time-picker field nzFormat="HH:mm" [nzDisabledHours]="night" />',
      filled: 'this.day(new Date().getDate(), 8)',
      person: [
        click('form input'),
        fill('09:30'),
        click('.ant-picker-ok button'),
        gone('nz-time-picker-panel'),
      ],
      send: '09:30',
      refuses: ['02:00'],
      locks,
      keyByKey: true,
    },
    slider: {
      html: '<nz-slider field [nzStep]="10" />',
      filled: '10',
      person: [slide('.ant-slider-rail', 0.7)],
      send: 70,
      refuses: [75, 110],
      locks,
      outputs: ['nzOnAfterChange'],
    },
    'range slider': {
      html: '<nz-slider field nzRange [nzStep]="10" />',
      filled: '[0, 50]',
      person: [slide('.ant-slider-rail', 0.7)],
      send: [0, 70],
      refuses: [
        [70, 0],
        [0, 75],
      ],
      outputs: ['nzOnAfterChange'],
    },
    rating: {
      html: '<nz-rate field />',
      filled: '1',
      person: [click('.ant-rate-star', 3)],
      send: 4,
      refuses: [6, 2.5],
      locks,
    },
  },
  withheld: {
    password: {
      html: '<nz-input-password [nzVisible]="true"><input nz-input field /></nz-input-password>',
      filled: "'hunter2'",
    },
    'one-time code': { html: '<nz-input-otp field />', filled: "'654321'" },
    week: { html: '<nz-date-picker field nzMode="week" />', filled: 'this.day(1)' },
  },
};
