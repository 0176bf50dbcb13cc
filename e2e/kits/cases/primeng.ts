import {
  adding,
  BAD_DAYS,
  BAD_SIZES,
  click,
  day,
  each,
  fill,
  gone,
  type Kit,
  pick,
  press,
  slide,
  type,
} from '../support/case';
import { around, sectioned } from './sections';

const BY_ID = '[options]="sizes" optionLabel="name" optionValue="id" optionDisabled="disabled"';
const LOCKS = ['disabled', 'readonly'];
const ONE = {
  filled: '1',
  send: 'Medium',
  reads: 2,
  refuses: BAD_SIZES,
  locks: LOCKS,
  outputs: ['onChange'],
};
const MANY = {
  ...ONE,
  empty: '[]',
  filled: '[1]',
  send: adding(1, 2, 4),
  reads: undefined,
  refuses: [['Large'], ['zzz']],
};
const SWITCH = {
  filled: 'false',
  send: true,
  refuses: ['maybe'],
  locks: LOCKS,
  outputs: ['onChange'],
};
const SELECT = [click('p-select'), pick('Medium'), gone('.p-select-overlay')];
const DATES = '[minDate]="first" [maxDate]="last" [disabledDates]="barredDays"';
const OPEN = click('form input');
const CLOSED = gone('.p-datepicker-panel');
const DATE = { locks: ['disabled'], outputs: ['onSelect'] };
const labelled = (tag: string) =>
  each(
    `<${tag} field [value]="s.id" [inputId]="s.name" /><label [for]="s.name">{{ s.name }}</label>`,
    'sizes.slice(0, 2)',
  );

export const primeng: Kit = {
  adapted: true,
  imports: Object.fromEntries(
    'AutoComplete Checkbox DatePicker InputMask InputNumber InputOtp InputText KeyFilter Knob Listbox MultiSelect Password RadioButton Rating Select SelectButton Slider ToggleButton ToggleSwitch Tabs Accordion Stepper'
      .split(' ')
      .map((name) => [`primeng/${name.toLowerCase()}`, `${name}Module`]),
  ),
  setup: `import { providePrimeNG } from 'primeng/config'; import Aura from '@primeuix/themes/aura';`,
  providers: 'providePrimeNG({ theme: { preset: Aura } })',
  scenes: {
    twins: {
      html: `<form [formGroup]="team" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(team.value.x.town)">
        <p-select formControlName="x" [options]="twins" optionLabel="name"><ng-template #item let-each><div>{{ each.name }}</div><div>{{ each.town }}</div></ng-template></p-select>
        <button>Save</button></form>`,
      members: `team = new FormGroup({ x: new FormControl<any>(null) }); twins = ['Lyon', 'Oslo'].map((town) => ({ name: 'Ada', town }));`,
    },
    'radios with no form': {
      html: `<div toolGroup toolname="save" tooldescription="Saves." toolautosubmit>
        @for (word of words; track word) { <label><p-radiobutton name="size" [value]="word" [(ngModel)]="size" />{{ word }}</label> }
        <button toolSubmit (click)="saved.push(size)">Save</button></div>`,
      members: `size = 'Small';`,
    },
    tabs: sectioned(
      around(
        `<p-tabs value="0"><p-tablist>${[0, 1, 2].map((n) => `<p-tab value="${n}">Tab ${n}</p-tab>`).join('')}</p-tablist><p-tabpanels>`,
        (html, n) => `<p-tabpanel value="${n}">${html}</p-tabpanel>`,
        '</p-tabpanels></p-tabs>',
      ),
    ),
    panels: sectioned(
      around(
        '<p-accordion>',
        (html, n) =>
          `<p-accordion-panel value="${n}"><p-accordion-header>Panel ${n}</p-accordion-header><p-accordion-content>${html}</p-accordion-content></p-accordion-panel>`,
        '</p-accordion>',
      ),
    ),
    'lazy steps': sectioned(
      around(
        `<p-stepper [value]="1"><p-step-list>${[1, 2, 3].map((n) => `<p-step [value]="${n}">Step ${n}</p-step>`).join('')}</p-step-list><p-step-panels>`,
        (html, n) =>
          `<p-step-panel [value]="${n + 1}"><ng-template #content>${html}</ng-template></p-step-panel>`,
        '</p-step-panels></p-stepper>',
      ),
      { inLast: true },
    ),
  },
  cases: {
    select: { html: `<p-select field ${BY_ID} />`, ...ONE, person: SELECT },
    'select of objects, searchable and loaded later': {
      html: '<p-select field [options]="later()" optionLabel="name" dataKey="id" [filter]="true" />',
      ...ONE,
      filled: '{ ...this.sizes[0] }',
      reads: 'Medium',
      person: SELECT,
    },
    'grouped select': {
      html: '<p-select field [options]="groups" [group]="true" />',
      ...ONE,
      person: SELECT,
    },
    'multiple select': {
      html: `<p-multiselect field ${BY_ID} [selectionLimit]="3" />`,
      ...MANY,
      person: [
        click('p-multiselect'),
        pick('Medium'),
        pick('Huge'),
        press('Escape'),
        gone('.p-multiselect-overlay'),
      ],
    },
    'multiple select at its limit': {
      html: `<p-multiselect field ${BY_ID} [selectionLimit]="1" />`,
      empty: '[1]',
      filled: '[1]',
      person: [
        click('p-multiselect'),
        pick('Small', '.p-multiselect-overlay'),
        pick('Huge'),
        press('Escape'),
        gone('.p-multiselect-overlay'),
      ],
      send: [4],
      refuses: [[1, 4]],
      outputs: ['onChange'],
    },
    listbox: { html: `<p-listbox field ${BY_ID} />`, ...ONE, person: [pick('Medium')] },
    'select button': {
      html: `<p-selectbutton field ${BY_ID} />`,
      ...ONE,
      locks: ['disabled'],
      person: [pick('Medium')],
    },
    'autocomplete of objects': {
      html: '<p-autocomplete field [suggestions]="found()" optionLabel="name" optionDisabled="disabled" [delay]="0" (completeMethod)="find($event.query)" />',
      ...ONE,
      filled: 'this.sizes[0]',
      reads: 'Medium',
      person: [fill('Med'), pick('Medium'), gone('.p-autocomplete-overlay')],
      outputs: ['onSelect'],
      keyByKey: true,
    },
    'multiple autocomplete': {
      html: '<p-autocomplete field multiple [suggestions]="found()" optionLabel="name" [delay]="0" (completeMethod)="find($event.query)" />',
      empty: '[]',
      filled: '[this.sizes[0]]',
      person: ['Medium', 'Huge'].flatMap((name) => [
        fill(name.slice(0, 3)),
        pick(name),
        gone('.p-autocomplete-overlay'),
      ]),
      send: adding('Small', 'Medium', 'Huge'),
      outputs: ['onSelect'],
    },
    'autocomplete of text': {
      html: '<p-autocomplete field [suggestions]="words" [showEmptyMessage]="false" />',
      filled: "'Small'",
      person: [fill('Tiny')],
      send: 'Tiny',
    },
    tags: {
      html: '<p-autocomplete field multiple [typeahead]="false" (keydown.enter)="$event.preventDefault()" />',
      empty: '[]',
      filled: "['old']",
      person: [fill('new'), press('Enter')],
      send: adding('old', 'new'),
      outputs: ['onAdd'],
    },
    radios: {
      html: labelled('p-radiobutton'),
      ...ONE,
      refuses: ['zzz'],
      locks: ['disabled'],
      person: [pick('Medium')],
      outputs: ['onClick'],
    },
    'checkbox group': {
      html: labelled('p-checkbox'),
      ...MANY,
      send: adding(1, 2),
      refuses: [['zzz']],
      person: [pick('Medium')],
    },
    checkbox: {
      html: '<p-checkbox field [binary]="true" />',
      ...SWITCH,
      person: [click('p-checkbox')],
    },
    switch: { html: '<p-toggleswitch field />', ...SWITCH, person: [click('p-toggleswitch')] },
    'toggle button': {
      html: '<p-togglebutton field />',
      ...SWITCH,
      locks: ['disabled'],
      person: [click('p-togglebutton')],
    },
    text: {
      html: '<input pInputText field />',
      empty: "''",
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
    },
    'key filter': {
      html: '<input pInputText pKeyFilter="int" field />',
      empty: "''",
      filled: "'1'",
      person: [type('42')],
      send: '42',
      refuses: ['4a'],
      keyByKey: true,
    },
    number: {
      html: '<p-inputnumber field [max]="10" />',
      filled: '1',
      person: [type('7')],
      send: 7,
      refuses: [999, 'abc', 1.5],
      locks: LOCKS,
      outputs: ['onInput'],
      not: ['signal'],
    },
    'decimal number': {
      html: '<p-inputnumber field [maxFractionDigits]="2" />',
      filled: '1',
      person: [type('1234.5')],
      send: 1234.5,
      refuses: [1.234],
      keyByKey: true,
    },
    mask: {
      html: '<p-inputmask field mask="(999) 999-9999" />',
      filled: "'(111) 111-1111'",
      person: [type('2125550100')],
      send: '(212) 555-0100',
      refuses: ['212', 'abcdefghij'],
      locks: LOCKS,
      outputs: ['onComplete'],
      keyByKey: true,
    },
    'mask that is not saved': {
      html: '<p-inputmask field mask="aa-99" [unmask]="true" />',
      filled: "'zz11'",
      person: [type('ab12')],
      send: 'ab12',
      refuses: ['12ab'],
      keyByKey: true,
    },
    'mask directive': {
      html: '<input pInputText pInputMask="99-99" field />',
      empty: "''",
      filled: "'11-11'",
      person: [type('1234')],
      send: '12-34',
      refuses: ['ab'],
      outputs: ['onComplete', 'onUnmaskedChange'],
      keyByKey: true,
    },
    date: {
      html: `<p-datepicker field ${DATES} [readonlyInput]="true" />`,
      ...DATE,
      filled: 'this.day(10)',
      person: [OPEN, pick(15), CLOSED],
      send: day(15),
      refuses: BAD_DAYS,
    },
    'date as text': {
      html: '<p-datepicker field dataType="string" dateFormat="yy-mm-dd" />',
      ...DATE,
      filled: `'${day(10)}'`,
      person: [OPEN, pick(15), CLOSED],
      send: day(15),
    },
    'date range': {
      html: `<p-datepicker field selectionMode="range" ${DATES} />`,
      ...DATE,
      filled: '[this.day(10), this.day(11)]',
      person: [OPEN, pick(15), pick(17), CLOSED],
      send: [day(15), day(17)],
      refuses: [[day(17), day(15)], [day(15), day(20)], [day(15)], day(15)],
    },
    time: {
      html: '<p-datepicker field [timeOnly]="true" [showOnFocus]="false" />',
      filled: 'this.day(new Date().getDate(), 8)',
      person: [type('09:30')],
      send: '09:30',
      refuses: ['25:00'],
      keyByKey: true,
    },
    slider: {
      html: '<p-slider field [step]="10" />',
      filled: '10',
      person: [slide('p-slider', 0.705)],
      send: 70,
      refuses: [75, 110],
      locks: ['disabled'],
      outputs: ['onChange', 'onSlideEnd'],
    },
    'range slider': {
      html: '<p-slider field [range]="true" />',
      empty: '[20, 80]',
      filled: '[10, 80]',
      person: [slide('p-slider', 0.605)],
      send: [60, 80],
      refuses: [[60, 20], [20, 110], 20],
      outputs: ['onChange'],
    },
    knob: {
      html: '<p-knob field />',
      filled: '10',
      person: [(page) => page.locator('p-knob svg').press('End')],
      send: 100,
      refuses: [101],
      locks: LOCKS,
      outputs: ['onChange'],
    },
    rating: {
      html: '<p-rating field />',
      filled: '1',
      person: [click('.p-rating-option', 3)],
      send: 4,
      refuses: [6, 2.5],
      locks: LOCKS,
      outputs: ['onRate'],
    },
  },
  withheld: {
    password: { html: '<p-password field [toggleMask]="true" />', filled: "'hunter2'" },
    'one-time code': { html: '<p-inputotp field />', filled: "'4321'" },
    year: { html: '<p-datepicker field view="year" />', filled: 'this.day(1)' },
  },
};
