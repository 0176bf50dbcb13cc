import * as fc from 'fast-check';
import type { FormSpec } from '../page/spec';

/** A form in tabs or steps with one text field each, beside two records that have a menu. */
export interface PressPage {
  way: 'tabs' | 'wizard';
  sections: number;
  /** Whether a closed section's controls are destroyed. */
  isLazy: boolean;
  /** Whether a tab or a menu takes the focus, as a kit's does. */
  takesFocus: boolean;
  /** Milliseconds for which a section or a menu loads. */
  loads: number;
  /** The tab that has `toolConfirm`, if there is such a one. */
  guardedTab: number;
  /** Whether the wizard's one button, which ends as "Place order", has `toolSubmit` too. */
  isNextMarked: boolean;
}

export type PressCall =
  | { tool: 'save'; input: Record<string, string> }
  | { tool: 'more'; input: { item: string; action?: string } };

export interface PressStep {
  call: PressCall;
  agrees: boolean;
  /** Where the user types, how many milliseconds into the call they begin, and what. */
  box: 'outside' | 'field';
  after: number;
  keys: string;
}

export const pressPages: fc.Arbitrary<PressPage> = fc.record({
  way: fc.constantFrom('tabs', 'wizard'),
  sections: fc.integer({ min: 2, max: 4 }),
  isLazy: fc.boolean(),
  takesFocus: fc.boolean(),
  loads: fc.constantFrom(0, 25),
  guardedTab: fc.nat(7),
  isNextMarked: fc.boolean(),
});

export function pressSteps({ sections }: PressPage): fc.Arbitrary<PressStep[]> {
  // The last of these keys is no field, so a call goes looking for it.
  const keys = Array.from({ length: sections + 1 }, (_, n) => `f${n}`);
  const fill = fc
    .tuple(fc.subarray(keys, { minLength: 1, maxLength: 2 }), fc.nat(99))
    .map(([sent, n]) => Object.fromEntries(sent.map((key) => [key, `AGENT${n}`])));
  const entry = fc.record(
    { item: fc.constantFrom('Ada', 'Bo'), action: fc.constantFrom('Edit', 'Delete') },
    { requiredKeys: ['item'], noNullPrototype: true },
  );
  const step = fc.record({
    call: fc.oneof(
      fill.map((input): PressCall => ({ tool: 'save', input })),
      entry.map((input): PressCall => ({ tool: 'more', input })),
    ),
    agrees: fc.boolean(),
    box: fc.constantFrom('outside', 'field'),
    after: fc.nat(30),
    keys: fc.string({ unit: fc.constantFrom('d', 'e', ' '), minLength: 2, maxLength: 6 }),
  });
  return fc.array(step, { minLength: 3, maxLength: 6 });
}

/** Its buttons tell `page.ran` what they have done. */
export function pressSpec(shape: PressPage): FormSpec {
  const { way, sections, isLazy, takesFocus, guardedTab, isNextMarked } = shape;
  const numbers = Array.from({ length: sections }, (_, n) => n);
  const focus = takesFocus ? '; $any($event.target).focus()' : '';
  const tab = (n: number) => `<button type="button" role="tab" aria-controls="p${n}"
    ${n === guardedTab ? `toolConfirm="tab ${n}"` : ''} [attr.aria-selected]="s().at === ${n}"
    (click)="ran('tab ${n}'); go(${n})${focus}">Tab ${n}</button>`;
  const panel = (n: number) => `<div id="p${n}" [hidden]="s().at !== ${n}">
    @if (${!isLazy} || (s().at === ${n} && s().loading !== 'section')) { <input id="f${n}" field="f${n}" /> }</div>`;
  const isLast = `s().at === ${sections - 1}`;
  const next = `<button type="button" toolNext ${isNextMarked ? 'toolSubmit' : ''}
    (click)="${isLast} ? ran('order') : go(s().at + 1)">{{ ${isLast} ? 'Place order' : 'Next' }}</button>`;
  return {
    model: Object.fromEntries(numbers.map((n) => [`f${n}`, ''])),
    state: { at: 0 },
    template:
      numbers.map(panel).join('') +
      (way === 'tabs' ? `${numbers.map(tab).join('')}<button>Save</button>` : next),
    page: `<textarea id="outside"></textarea>
      <form bound toolname="save" tooldescription="Saves." toolWait="0"><slot /></form>
      @for (name of ['Ada', 'Bo']; track name) {
        <button toolname="more" tooldescription="A menu." toolMenu [toolItem]="name"
          [attr.aria-expanded]="s().menu === name" (click)="toggle(name)">More</button>
        @if (s().menu === name) { <div role="menu" tabindex="-1" (click)="set({ menu: null })">@if (s().loading !== 'menu') {
          <button role="menuitem" [toolConfirm]="'Delete ' + name" (click)="ran('Delete ' + name)">Delete</button>
          <button role="menuitem" (click)="ran('Edit ' + name)">Edit</button> }</div> }
      }`,
  };
}
