import {
  adding,
  BAD_DAYS,
  BAD_SIZES,
  type Case,
  click,
  clickAll,
  day,
  each,
  fill,
  gone,
  type Kit,
  pick,
  press,
  TOOL,
} from '../support/case';
import { around, sectioned } from './sections';

const inField = (html: string) =>
  `<mat-form-field><mat-label>Size</mat-label>${html}</mat-form-field>`;
const choices = (tag: string, value = 's.id', list = 'sizes') =>
  each(`<${tag} [value]="${value}" [disabled]="s.disabled">{{ s.name }}</${tag}>`, list);

const ONE = { filled: '1', send: 'Medium', reads: 2, refuses: BAD_SIZES, locks: ['disabled'] };
const MANY = { empty: '[]', filled: '[1]', send: adding(1, 2, 4), refuses: [['Large'], ['zzz']] };
const OBJECT = { filled: 'this.sizes[0]', send: 'Medium', refuses: BAD_SIZES };
const SWITCH = {
  filled: 'false',
  send: true,
  refuses: ['maybe'],
  locks: ['disabled'],
  outputs: ['change'],
};
const OPEN = click('mat-select');
const CLOSED = gone('.cdk-overlay-backdrop');
const SELECTED = `(optionSelected)="log('optionSelected', $event)"`;
const DATES = '[min]="first" [max]="last"';
const pickDay = [click('mat-datepicker-toggle button'), pick(15), CLOSED];
const toggle = '<mat-datepicker-toggle matIconSuffix [for]="picker" />';

const datepicker: Case = {
  html: inField(
    `<input matInput field [matDatepicker]="picker" />${toggle}<mat-datepicker #picker />`,
  ),
  filled: 'this.day(10)',
  person: pickDay,
  send: day(15),
  refuses: ['soon'],
  outputs: ['dateInput', 'dateChange'],
};

const timepicker: Case = {
  html: inField(
    `<input matInput field [matTimepicker]="picker" matTimepickerMin="08:00" matTimepickerMax="12:00" /><mat-timepicker #picker (selected)="log('selected', $event.source === picker)" />`,
  ),
  filled: 'this.day(10, 8)',
  person: [click('form input'), click('mat-option', 3)],
  send: '09:30',
  refuses: ['07:00', '13:00', 'noon'],
  outputs: ['valueChange'],
  keyByKey: true,
};

const rangeEnd = (html: string, more: Partial<Case>): Case => ({
  html: inField(
    `<mat-date-range-input [rangePicker]="picker" ${DATES} [dateFilter]="isNotTwentieth">${html}</mat-date-range-input><mat-date-range-picker #picker />`,
  ),
  filled: 'this.day(10)',
  person: [],
  send: day(15),
  refuses: BAD_DAYS,
  outputs: ['dateInput', 'dateChange'],
  ...more,
});
const typedDay = `${Number(day(15).slice(5, 7))}/15/${day(15).slice(0, 4)}`;

export const material: Kit = {
  adapted: true,
  imports: {
    '@angular/material/autocomplete': 'MatAutocompleteModule',
    '@angular/material/button-toggle': 'MatButtonToggleModule',
    '@angular/material/checkbox': 'MatCheckboxModule',
    '@angular/material/chips': 'MatChipsModule',
    '@angular/material/datepicker': 'MatDatepickerModule',
    '@angular/material/expansion': 'MatExpansionModule',
    '@angular/material/stepper': 'MatStepperModule',
    '@angular/material/tabs': 'MatTabsModule',
    '@angular/material/input': 'MatInputModule',
    '@angular/material/list': 'MatListModule',
    '@angular/material/radio': 'MatRadioModule',
    '@angular/material/select': 'MatSelectModule',
    '@angular/material/slide-toggle': 'MatSlideToggleModule',
    '@angular/material/slider': 'MatSliderModule',
    '@angular/material/timepicker': 'MatTimepickerModule',
  },
  setup: `import { MATERIAL_ANIMATIONS, provideNativeDateAdapter } from '@angular/material/core';`,
  providers:
    'provideNativeDateAdapter(), { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } }',
  styles: ['node_modules/@angular/material/prebuilt-themes/azure-blue.css'],
  scenes: {
    tabs: sectioned(
      around(
        '<mat-tab-group>',
        (html, n) => `<mat-tab label="Tab ${n}">${html}</mat-tab>`,
        '</mat-tab-group>',
      ),
      { inLast: true },
    ),
    'lazy tabs': sectioned(
      around(
        '<mat-tab-group>',
        (html, n) =>
          `<mat-tab label="Tab ${n}"><ng-template matTabContent>${html}</ng-template></mat-tab>`,
        '</mat-tab-group>',
      ),
    ),
    panels: sectioned(
      around(
        '<mat-accordion>',
        (html, n) =>
          `<mat-expansion-panel><mat-expansion-panel-header>Panel ${n}</mat-expansion-panel-header>${html}</mat-expansion-panel>`,
        '</mat-accordion>',
      ),
    ),
    'linear steps': sectioned(
      around(
        '<mat-stepper linear>',
        (html, n) =>
          `<mat-step label="Step ${n}" [stepControl]="person.get('${['name', 'city', 'zip'][n]}')">${html}</mat-step>`,
        '</mat-stepper>',
      ),
      { inLast: true },
    ),
    'upright steps': sectioned(
      around(
        '<mat-stepper orientation="vertical">',
        (html, n) => `<mat-step label="Step ${n}">${html}</mat-step>`,
        '</mat-stepper>',
      ),
      { inLast: true },
    ),
    'day and time': {
      html: `<form [formGroup]="group" ${TOOL} (ngSubmit)="save($event)">
        <input [formControl]="group.controls.x" [matDatepicker]="days" /><mat-datepicker #days />
        <input [formControl]="group.controls.x" [matTimepicker]="times" /><mat-timepicker #times /><button>Save</button></form>`,
    },
    'list with buttons': {
      html: `<form [formGroup]="group" ${TOOL} (ngSubmit)="save($event)">
        <mat-selection-list formControlName="x">${each(`<mat-list-option [value]="s.id">{{ s.name }}
          <button type="button" (click)="log('delete', s.id); $event.stopPropagation()">Delete</button></mat-list-option>`)}
        </mat-selection-list><button type="submit" toolSubmit>Save</button></form>`,
    },
  },
  cases: {
    select: {
      html: inField(`<mat-select field>${choices('mat-option')}</mat-select>`),
      ...ONE,
      person: [OPEN, pick('Medium')],
      outputs: ['selectionChange', 'valueChange'],
    },
    'select of objects, grouped and loaded later': {
      html: inField(
        `<mat-select field [compareWith]="sameId"><mat-optgroup label="All">${choices('mat-option', 's', 'later()')}</mat-optgroup></mat-select>`,
      ),
      ...OBJECT,
      filled: '{ ...this.sizes[0] }',
      person: [OPEN, pick('Medium')],
      outputs: ['selectionChange'],
    },
    'multiple select': {
      html: inField(`<mat-select field multiple>${choices('mat-option')}</mat-select>`),
      ...MANY,
      person: [OPEN, pick('Medium'), pick('Huge')],
      outputs: ['selectionChange'],
    },
    text: {
      html: inField('<input matInput field />'),
      empty: "''",
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
      locks: ['readonly'],
      outputs: ['input', 'change'],
    },
    radios: {
      html: `<mat-radio-group field>${choices('mat-radio-button')}</mat-radio-group>`,
      ...ONE,
      person: [pick('Medium')],
      outputs: ['change'],
    },
    'button toggles': {
      html: `<mat-button-toggle-group field>${choices('mat-button-toggle')}</mat-button-toggle-group>`,
      ...ONE,
      person: [pick('Medium')],
      outputs: ['change'],
    },
    'multiple button toggles': {
      html: `<mat-button-toggle-group field multiple>${choices('mat-button-toggle')}</mat-button-toggle-group>`,
      ...MANY,
      person: [pick('Medium'), pick('Huge')],
      outputs: ['change'],
    },
    'chip listbox': {
      html: `<mat-chip-listbox field>${choices('mat-chip-option')}</mat-chip-listbox>`,
      ...ONE,
      person: [pick('Medium')],
      outputs: ['change'],
    },
    'selection list': {
      html: `<mat-selection-list field>${choices('mat-list-option')}</mat-selection-list>`,
      ...MANY,
      person: [pick('Medium'), pick('Huge')],
      outputs: ['selectionChange'],
      locks: ['disabled'],
    },
    'chip grid drawn from a signal': {
      html: inField(
        `<mat-chip-grid #grid field>${each('<mat-chip-row (removed)="removeTag(s)">{{ s }}<button matChipRemove>x</button></mat-chip-row>', 'tags()')}</mat-chip-grid><input [matChipInputFor]="grid" (matChipInputTokenEnd)="addTag($event)" />`,
      ),
      empty: '[]',
      filled: "['old']",
      person: [fill('new'), press('Enter'), clickAll('mat-chip-row:has-text("old") button')],
      send: ['new'],
      outputs: ['change'],
      keyByKey: true,
    },
    'chip grid with an autocomplete': {
      html: inField(
        `<mat-chip-grid #grid field>${each('<mat-chip-row (removed)="removeTag(s)">{{ s }}<button matChipRemove>x</button></mat-chip-row>', 'tags()')}</mat-chip-grid>
        <input #box placeholder="New" [matChipInputFor]="grid" [matAutocomplete]="auto" />
        <mat-autocomplete #auto (optionSelected)="tags.set(tags().concat($event.option.viewValue)); box.value = ''">${each('<mat-option [value]="s.id">{{ s.name }}</mat-option>')}</mat-autocomplete>`,
      ),
      empty: '[]',
      filled: "['old']",
      person: [
        clickAll('mat-chip-row:has-text("old") button'),
        click('form input'),
        pick('Medium'),
      ],
      send: ['Medium'],
      keyByKey: true,
    },
    checkbox: {
      html: '<mat-checkbox field>Gift</mat-checkbox>',
      ...SWITCH,
      person: [pick('Gift')],
    },
    'slide toggle': {
      html: '<mat-slide-toggle field>Gift</mat-slide-toggle>',
      ...SWITCH,
      person: [pick('Gift')],
    },
    slider: {
      html: '<mat-slider min="5" max="45" step="10"><input matSliderThumb field /></mat-slider>',
      filled: '15',
      person: [fill('35')],
      send: 35,
      refuses: [30, 55, -5],
      outputs: ['valueChange'],
      keyByKey: true,
    },
    'range slider': {
      html: '<mat-slider min="0" max="40" step="10"><input matSliderStartThumb value="10" /><input matSliderEndThumb field /></mat-slider>',
      empty: '40',
      filled: '20',
      person: [fill('30', 'form input', 1)],
      send: 30,
      refuses: [0, 35, 50],
      outputs: ['valueChange'],
    },
    'autocomplete of text': {
      html: inField(
        `<input matInput field [matAutocomplete]="auto" /><mat-autocomplete #auto [requireSelection]="lock() === 'strict'" ${SELECTED}>${choices('mat-option', 's.name')}</mat-autocomplete>`,
      ),
      empty: "''",
      filled: "'Small'",
      person: [fill('Tiny')],
      send: 'Tiny',
      locks: ['readonly'],
    },
    'autocomplete of fixed objects': {
      html: inField(
        `<input matInput field [matAutocomplete]="auto" /><mat-autocomplete #auto requireSelection [displayWith]="nameOf" ${SELECTED}>${choices('mat-option', 's')}</mat-autocomplete>`,
      ),
      ...OBJECT,
      person: [click('form input'), pick('Medium')],
      refuses: ['Large'],
    },
    'autocomplete of fetched objects': {
      html: inField(
        `<input #box matInput field [matAutocomplete]="auto" (input)="find(box.value)" /><mat-autocomplete #auto [displayWith]="nameOf" ${SELECTED}>${choices('mat-option', 's', 'found()')}</mat-autocomplete>`,
      ),
      ...OBJECT,
      person: [fill('Med'), pick('Medium')],
      keyByKey: true,
    },
    datepicker,
    'datepicker with limits and a readonly input': {
      ...datepicker,
      html: inField(
        `<input matInput field readonly ${DATES} [matDatepickerFilter]="isNotTwentieth" [matDatepicker]="picker" (click)="picker.open()" /><mat-datepicker #picker />`,
      ),
      person: [click('form input'), pick(15), CLOSED],
      refuses: BAD_DAYS,
      not: ['signal'],
    },
    'start of a date range': rangeEnd('<input matStartDate field /><input matEndDate />', {
      person: [click('mat-form-field'), fill(typedDay)],
    }),
    'end of a date range': rangeEnd(
      '<input matStartDate [value]="first" /><input matEndDate field />',
      { person: [fill(typedDay, 'form input', 1)] },
    ),
    timepicker,
  },
};

export const materialLuxon: Kit = {
  ...material,
  scenes: {},
  setup: `import { provideLuxonDateAdapter } from '@angular/material-luxon-adapter';
    import { MATERIAL_ANIMATIONS } from '@angular/material/core';
    import { DateTime } from 'luxon';`,
  providers: material.providers!.replace('provideNative', 'provideLuxon'),
  cases: { datepicker: { ...datepicker, filled: 'DateTime.fromJSDate(this.day(10))' } },
};
