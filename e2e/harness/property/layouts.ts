import * as fc from 'fast-check';

const DELETE = `<button id="delete" (click)="$event.preventDefault(); log.submits.push('delete')">Delete</button>`;
const DISCARD = `<button id="discard" type="button" (click)="reset()">Discard</button>`;
const FROM_CLICK = `id="save" type="button" (click)="isValid() && act()"`;

/** A form's buttons, and whether an agent may save with them when the form has `toolautosubmit`. */
export const LAYOUTS = {
  plain: { html: `<button id="save">Save</button>${DISCARD}`, maySave: true },
  deleteLast: { html: `<button id="save" type="submit">Save</button>${DELETE}`, maySave: true },
  deleteFirst: { html: `${DELETE}<button id="save" type="submit">Save</button>`, maySave: false },
  marked: { html: `${DELETE}<button id="save" toolSubmit>Save</button>`, maySave: true },
  disabled: { html: `<button id="save" disabled>Save</button>${DELETE}`, maySave: false },
  hidden: { html: `<button hidden>Approve</button>${DELETE}`, maySave: false },
  fromClick: { html: `<button ${FROM_CLICK} toolSubmit>Save</button>${DISCARD}`, maySave: true },
  // The form is a <div>.
  noForm: { html: `<button ${FROM_CLICK} toolSubmit>Save</button>${DISCARD}`, maySave: true },
  // The two inputs keep Enter from submitting it.
  unmarked: {
    html: `<input /><input /><button ${FROM_CLICK}>Save</button>${DISCARD}`,
    maySave: false,
  },
};

export interface Manner {
  autosubmit: boolean;
  /** Whether a call answers `awaiting_user` at once, so that every submit of the user's is late. */
  isImpatient: boolean;
  /** Whether the app saves by a request, and gives no outcome of its own. */
  posts: boolean;
  /** Whether it has an input with no binding. */
  hasLoose: boolean;
  layout: keyof typeof LAYOUTS;
}

export const manners: fc.Arbitrary<Manner> = fc.record({
  autosubmit: fc.boolean(),
  isImpatient: fc.nat(3).map((n) => n === 0),
  posts: fc.nat(2).map((n) => n === 0),
  hasLoose: fc.nat(3).map((n) => n === 0),
  layout: fc.oneof(
    fc.constant('plain'),
    fc.constantFrom(...Object.keys(LAYOUTS)),
  ) as fc.Arbitrary<any>,
});
