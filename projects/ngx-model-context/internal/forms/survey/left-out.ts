/** Why a field is not offered, in words for the agent and for the developer. */
export interface LeftOut {
  readonly refusal: string;
  readonly reason: string;
  readonly fix?: string;
}

const LOCKED = 'cannot be set now: the user could not edit it either';
const FOR_USER = 'only the user can fill this: ask the user to fill it';

/** That the user could not edit a field either is said only where that is known. */
export const LEFT_OUT = {
  locked: { refusal: LOCKED, reason: "The form's state locks it." },
  disabled: { refusal: LOCKED, reason: 'Its control is disabled.' },
  loading: {
    refusal: 'is still loading: try again in a moment',
    reason: 'Its control is loading.',
  },
  readonly: {
    refusal: 'is read-only: if the page has another way to set it, ask the user to fill it',
    reason: 'Its control is read-only.',
    fix: 'If a popup sets it, write a control adapter with readonlyStopsTyping.',
  },
  hidden: { refusal: 'cannot be set now: it is not shown', reason: 'Its control is hidden.' },
  absent: {
    refusal:
      'has no control that an agent can use now: if the page shows it, ask the user to fill it',
    reason: 'It has no rendered control.',
    fix: 'If the user sets it in another way, give it options, or expose: true.',
  },
  secret: {
    refusal: FOR_USER,
    reason: 'It is a secret.',
    fix: 'If agents may see it, set expose: true.',
  },
  kept: { refusal: FOR_USER, reason: 'It has toolIgnore or expose: false.' },
  unknown: {
    refusal: FOR_USER,
    reason: 'Its values are unknown.',
    fix: 'Give it options or a schema, or write a control adapter.',
  },
  rowless: {
    refusal: 'has no rows that an agent can fill, and cannot get any: ask the user to fill it',
    reason: 'It is a list with no offered row, and cannot grow.',
    fix: 'Mark its Add button with toolAdd, or give it an item hint.',
  },
} satisfies Record<string, LeftOut>;
