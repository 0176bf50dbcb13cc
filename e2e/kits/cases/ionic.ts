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
  MODULES,
  pick,
  shown,
  slide,
  TOOL,
} from '../support/case';

const COMMON = { locks: ['disabled'], outputs: ['ionChange'] };
const ONE = { ...COMMON, filled: '1', send: 'Medium', reads: 2, refuses: BAD_SIZES };
const SWITCH = { ...COMMON, filled: 'false', send: true, refuses: ['maybe'] };
const TEXT = {
  locks: ['disabled', 'readonly'],
  outputs: ['ionInput', 'ionChange'],
  keyByKey: true,
};
const choices = (tag: string, value = 's.id', list = 'sizes') =>
  each(`<${tag} [value]="${value}" [disabled]="s.disabled">{{ s.name }}</${tag}>`, list);
const SELECT = [click('ion-select'), pick('Medium', 'ion-alert'), pick('OK'), gone('ion-alert')];
const [, month] = day(15).split('-').map(Number);

export const ionic: Kit = {
  adapted: true,
  imports: {
    '@ionic/angular':
      'IonCheckbox, IonDatetime, IonInput, IonInputOtp, IonInputPasswordToggle, IonModal, IonRadio, IonRadioGroup, IonRange, IonSearchbar, IonSegment, IonSegmentButton, IonSelect, IonSelectOption, IonTextarea, IonToggle',
  },
  setup: `import { provideIonicAngular } from '@ionic/angular';`,
  providers: 'provideIonicAngular({ animated: false })',
  styles: [`${MODULES}/@ionic/angular/css/core.css`],
  scenes: {
    modal: {
      html: `<form [formGroup]="group" ${TOOL} (ngSubmit)="save($event)"><input formControlName="x" /><button>Save</button></form>
        <ion-modal [isOpen]="lock() === 'modal'"><ng-template>
          <button id="close" (click)="setLock('')">Close</button>
        </ng-template></ion-modal>`,
    },
  },
  cases: {
    select: {
      html: `<ion-select field label="Size">${choices('ion-select-option')}</ion-select>`,
      ...ONE,
      person: SELECT,
    },
    'select of objects, loaded later': {
      html: `<ion-select field label="Size" [compareWith]="sameId">${choices('ion-select-option', 's', 'later()')}</ion-select>`,
      ...ONE,
      filled: '{ ...this.sizes[0] }',
      reads: 'Medium',
      person: SELECT,
    },
    'multiple select': {
      html: `<ion-select field label="Size" [multiple]="true">${choices('ion-select-option')}</ion-select>`,
      ...COMMON,
      empty: '[]',
      filled: '[1]',
      person: SELECT,
      send: adding(1, 2),
      refuses: [['Large'], ['zzz']],
    },
    radios: {
      html: `<ion-radio-group field>${choices('ion-radio')}</ion-radio-group>`,
      ...ONE,
      locks: [],
      person: [click('ion-radio', 1)],
    },
    segment: {
      html: `<ion-segment field>${choices('ion-segment-button')}</ion-segment>`,
      ...ONE,
      person: [click('ion-segment-button', 1)],
    },
    checkbox: {
      html: '<ion-checkbox field>Gift</ion-checkbox>',
      ...SWITCH,
      person: [click('ion-checkbox')],
    },
    toggle: {
      html: '<ion-toggle field>Gift</ion-toggle>',
      ...SWITCH,
      person: [click('ion-toggle')],
    },
    text: {
      html: '<ion-input field label="Name" />',
      ...TEXT,
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
    },
    number: {
      html: '<ion-input field label="Age" type="number" />',
      ...TEXT,
      filled: '1',
      person: [fill('7')],
      send: 7,
      refuses: ['abc'],
    },
    textarea: {
      html: '<ion-textarea field label="Note" />',
      ...TEXT,
      filled: "'a'",
      person: [fill('Ada', 'textarea')],
      send: 'Ada',
    },
    searchbar: {
      html: '<ion-searchbar field />',
      ...COMMON,
      keyByKey: true,
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
    },
    range: {
      html: '<ion-range field [step]="10" [snaps]="true" />',
      ...COMMON,
      filled: '10',
      person: [slide('.range-slider', 0.7)],
      send: 70,
      refuses: [75, 110],
    },
    'range with two knobs': {
      html: '<ion-range field [dualKnobs]="true" [step]="10" [snaps]="true" />',
      ...COMMON,
      empty: '{ lower: 0, upper: 100 }',
      filled: '{ lower: 0, upper: 50 }',
      person: [slide('.range-slider', 0.7)],
      send: [0, 70],
      refuses: [[70, 0], 70],
      not: ['ngModel'],
    },
    date: {
      html: `<ion-datetime field presentation="date" min="${day(5)}" max="${day(25)}" [isDateEnabled]="isNotTwentiethText" />`,
      ...COMMON,
      locks: ['disabled', 'readonly'],
      empty: `'${day(10)}'`,
      filled: `'${day(10)}T08:00:00'`,
      person: [
        shown('.datetime-ready'),
        click(`.calendar-day[data-month="${month}"][data-day="15"]`),
      ],
      send: day(15),
      refuses: BAD_DAYS,
      not: ['signal'],
    },
    'day with a time': {
      html: '<ion-datetime field />',
      ...COMMON,
      empty: `'${day(10)}T08:00:00'`,
      filled: `'${day(11)}T08:00:00'`,
      person: [
        shown('.datetime-ready'),
        click(`.calendar-day[data-month="${month}"][data-day="15"]`),
      ],
      send: `${day(15)}T08:00`,
      refuses: [day(15)],
    },
    'empty date': {
      html: '<ion-datetime field presentation="date" />',
      ...COMMON,
      filled: `'${day(10)}T08:00:00'`,
      person: [
        shown('.datetime-ready'),
        click(`.calendar-day[data-month="${month}"][data-day="15"]`),
      ],
      send: day(15),
    },
    time: {
      html: '<ion-datetime field presentation="time" hourCycle="h23" minuteValues="0,30" />',
      ...COMMON,
      empty: "'09:00'",
      filled: `'${day(10)}T09:00:00'`,
      person: [
        shown('.datetime-ready'),
        click('ion-picker-column-option:text-is("30")'),
        shown('ion-picker-column-option.option-active:text-is("30")'),
      ],
      send: '09:30',
      refuses: ['09:15'],
    },
  },
  withheld: {
    password: {
      html: '<ion-input field label="Key" type="text"><ion-input-password-toggle slot="end" /></ion-input>',
      filled: "'hunter2'",
    },
    'one-time code': { html: '<ion-input-otp field />', filled: "'4321'" },
  },
};
