import { BAD_DAYS, click, day, fill, type Kit, MODULES, pick } from '../support/case';
import { around, sectioned } from './sections';

const parts = (number: number) => {
  const [year, month] = day(number).split('-').map(Number);
  return `{ year: ${year}, month: ${month}, day: ${number} }`;
};
const LIMITS = `[minDate]="${parts(5)}" [maxDate]="${parts(25)}" [markDisabled]="isTwentieth"`;
const CALENDARS = ['Persian', 'Buddhist', 'Ethiopian', 'Hebrew', 'IslamicCivil'];
const DATE = { filled: parts(10), send: day(15), refuses: BAD_DAYS, outputs: ['dateSelect'] };

export const ngBootstrap: Kit = {
  adapted: true,
  imports: {
    '@ng-bootstrap/ng-bootstrap':
      'NgbInputDatepicker, NgbDatepicker, NgbTimepicker, NgbRating, NgbTypeahead, NgbNavModule, NgbAccordionModule',
  },
  setup: `import { ${CALENDARS.map((name) => `NgbCalendar${name}`)}, NgbCalendar } from '@ng-bootstrap/ng-bootstrap';`,
  withheld: Object.fromEntries(
    CALENDARS.map((name) => [
      `a day of the ${name} calendar`,
      {
        html: '<input field ngbDatepicker />',
        filled: 'null',
        providers: `{ provide: NgbCalendar, useClass: NgbCalendar${name} }`,
      },
    ]),
  ),
  styles: [`${MODULES}/bootstrap/dist/css/bootstrap.min.css`],
  scenes: {
    'date that the app copies': {
      html: `<form [formGroup]="due" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(copy)">
        <input formControlName="x" ngbDatepicker (dateSelect)="copy = due.value.x" (change)="copy = due.value.x" />
        <button>Save</button></form>`,
      members: `copy: any = ${parts(10)};
        due = new FormGroup({ x: new FormControl(this.copy) });`,
    },
    'lazy tabs': sectioned(
      around(
        '<ul ngbNav #nav="ngbNav">',
        (html, n) =>
          `<li ngbNavItem><a ngbNavLink>Tab ${n}</a><ng-template ngbNavContent>${html}</ng-template></li>`,
        '</ul><div [ngbNavOutlet]="nav"></div>',
      ),
    ),
    'lazy panels': sectioned(
      around(
        '<div ngbAccordion [closeOthers]="true">',
        (html, n) =>
          `<div ngbAccordionItem><h2 ngbAccordionHeader><button ngbAccordionButton>Panel ${n}</button></h2><div ngbAccordionCollapse><div ngbAccordionBody><ng-template>${html}</ng-template></div></div></div>`,
        '</div>',
      ),
    ),
  },
  cases: {
    date: {
      html: `<input field ngbDatepicker #picker="ngbDatepicker" ${LIMITS} (click)="picker.open()" />`,
      ...DATE,
      person: [click('form input'), pick(15)],
    },
    'inline date': { html: `<ngb-datepicker field ${LIMITS} />`, ...DATE, person: [pick(15)] },
    time: {
      html: '<ngb-timepicker field />',
      filled: '{ hour: 8, minute: 0, second: 0 }',
      person: [fill('09'), fill('30', 'form input', 1)],
      send: '09:30',
      refuses: ['25:00'],
      keyByKey: true,
    },
    rating: {
      html: '<ngb-rating field [max]="5" />',
      filled: '1',
      person: [click('ngb-rating span[style]', 3)],
      send: 4,
      refuses: [6, 2.5],
      locks: ['readonly'],
      outputs: ['rateChange'],
      not: ['signal'],
    },
    'rating of ten': {
      html: '<ngb-rating field />',
      filled: '1',
      person: [click('ngb-rating span[style]', 7)],
      send: 8,
      refuses: [11],
      outputs: ['rateChange'],
    },
    'typeahead of objects': {
      html: '<input field [ngbTypeahead]="suggest" [inputFormatter]="nameOf" [resultFormatter]="nameOf" [editable]="false" />',
      filled: 'this.sizes[0]',
      person: [fill('Med'), click('ngb-typeahead-window button')],
      send: 'Medium',
      refuses: ['zzz'],
      locks: ['readOnly'],
      outputs: ['selectItem'],
      keyByKey: true,
    },
    'typeahead of text': {
      html: '<input field [ngbTypeahead]="suggestWords" />',
      empty: "''",
      filled: "'Small'",
      person: [fill('Tiny')],
      send: 'Tiny',
    },
  },
};
