import { type Scene, TOOL } from '../support/case';

/** Takes the html of three parts, and puts each in a section of a kit's. */
type Layout = (first: string, second: string, third: string) => string;

const [NAME, CITY, ZIP] = ['name', 'city', 'zip'].map(
  (key) => `<label>${key} <input formControlName="${key}" /></label>`,
);
const SAVE = '<button type="submit">Save</button>';

/** A form of three fields. With `inLast`, its save button is in the last section. */
export function sectioned(layout: Layout, { inLast = false } = {}): Scene {
  return {
    html: `<form [formGroup]="person" ${TOOL} (ngSubmit)="saved.push(person.value)">
      ${layout(NAME, CITY, inLast ? ZIP + SAVE : ZIP)}${inLast ? '' : SAVE}</form>`,
    members: `step = signal(0);
      person = new FormGroup({ name: new FormControl('', Validators.required), city: new FormControl('Oslo'), zip: new FormControl('') });`,
  };
}

/** Wraps each part alike. */
export const around =
  (before: string, one: (html: string, index: number) => string, after: string): Layout =>
  (...parts) =>
    before + parts.map(one).join('') + after;
