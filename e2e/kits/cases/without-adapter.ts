import { click, fill, type Kit, MODULES, pick } from '../support/case';

export const ngxBootstrap: Kit = {
  adapted: false,
  imports: {
    'ngx-bootstrap/buttons': 'ButtonsModule',
    'ngx-bootstrap/datepicker': 'BsDatepickerModule',
    'ngx-bootstrap/rating': 'RatingModule',
    'ngx-bootstrap/timepicker': 'TimepickerModule',
    'ngx-bootstrap/typeahead': 'TypeaheadModule',
  },
  styles: [`${MODULES}/bootstrap/dist/css/bootstrap.min.css`],
  cases: {
    'check button': {
      html: '<button type="button" btnCheckbox field>Gift</button>',
      empty: 'false',
      filled: 'false',
      person: [pick('Gift')],
      send: true,
    },
    rating: {
      html: '<rating field [max]="5" />',
      empty: '0',
      filled: '1',
      person: [click('.bs-rating-star', 3)],
      send: 4,
      refuses: [6],
      not: ['signal'],
    },
    typeahead: {
      html: '<input field [typeahead]="words" />',
      empty: "''",
      filled: "'Small'",
      person: [fill('Tiny')],
      send: 'Tiny',
    },
  },
  withheld: {
    date: { html: '<input field bsDatepicker />', filled: 'this.day(10)' },
    'date range': {
      html: '<input field bsDaterangepicker />',
      filled: '[this.day(10), this.day(11)]',
    },
    time: { html: '<timepicker field />', filled: 'this.day(10, 8)' },
    'radio buttons': {
      html: '<div btnRadioGroup field><label btnRadio="s">Small</label><label btnRadio="m">Medium</label></div>',
      filled: "'s'",
    },
  },
};

const inField = (html: string) => `<tui-root><tui-textfield>${html}</tui-textfield></tui-root>`;

export const taiga: Kit = {
  adapted: false,
  imports: {
    '@taiga-ui/core': 'TuiRoot, TuiInput, TuiCheckbox, TuiRadio, TuiSlider',
    '@taiga-ui/kit':
      'TuiSelect, TuiInputDate, TuiInputNumber, TuiInputChip, TuiSwitch, TuiRating, TuiDataListWrapper',
  },
  setup: `import { provideTaiga } from '@taiga-ui/core'; import { TuiDay } from '@taiga-ui/cdk';`,
  providers: 'provideTaiga()',
  cases: {
    text: {
      html: inField('<input tuiInput field />'),
      empty: "''",
      filled: "'a'",
      person: [fill('Ada')],
      send: 'Ada',
    },
    checkbox: {
      html: '<input tuiCheckbox type="checkbox" field />',
      empty: 'false',
      filled: 'false',
      person: [click('form input')],
      send: true,
    },
    switch: {
      html: '<input tuiSwitch type="checkbox" field />',
      empty: 'false',
      filled: 'false',
      person: [click('form input')],
      send: true,
    },
    radios: {
      html: '<label><input tuiRadio type="radio" field [value]="1" />Small</label><label><input tuiRadio type="radio" field [value]="2" />Medium</label>',
      filled: '1',
      person: [pick('Medium')],
      send: 2,
      refuses: [3],
      not: ['signal'],
    },
    slider: {
      html: '<input tuiSlider type="range" field step="10" />',
      filled: '10',
      person: [fill('70')],
      send: 70,
      refuses: [75],
    },
    rating: {
      html: '<tui-rating field />',
      filled: '1',
      person: [(page) => page.locator('tui-rating input').fill('4', { force: true })],
      send: 4,
      refuses: [6, 2.5],
    },
    number: {
      html: inField('<input tuiInputNumber field />'),
      filled: '1',
      person: [fill('7')],
      send: 7,
      // Until it has held a number, all that shows is a text box.
      reads: (start: string) => (start === 'empty' ? '7' : 7),
    },
  },
  withheld: {
    select: {
      html: inField(
        '<input tuiSelect field /><tui-data-list-wrapper *tuiDropdown [items]="words" />',
      ),
      filled: "'Small'",
    },
    date: {
      html: inField('<input tuiInputDate field />'),
      filled: 'TuiDay.fromLocalNativeDate(this.day(10))',
    },
    tags: {
      html: '<tui-root><tui-textfield multi><input tuiInputChip field /></tui-textfield></tui-root>',
      filled: "['a']",
    },
  },
};
