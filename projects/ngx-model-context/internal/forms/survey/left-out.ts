/** Why a field is not offered, in words for the developer. */
export interface LeftOut {
  readonly reason: string;
  readonly fix?: string;
}

export const LEFT_OUT = {
  locked: { reason: "The form's state locks it." },
  disabled: { reason: 'Its control is disabled.' },
  loading: {
    reason: 'Its control is loading.',
  },
  readonly: {
    reason: 'Its control is read-only.',
    fix: 'If a popup sets it, write a control adapter with readonlyStopsTyping.',
  },
  hidden: { reason: 'Its control is hidden.' },
  absent: {
    reason: 'It has no rendered control.',
    fix: 'If the user sets it in another way, give it options, or expose: true.',
  },
  secret: {
    reason: 'It is a secret.',
    fix: 'If agents may see it, set expose: true.',
  },
  kept: { reason: 'It has toolIgnore or expose: false.' },
  unknown: {
    reason: 'Its values are unknown.',
    fix: 'Give it options or a schema, or write a control adapter.',
  },
  rowless: {
    reason: 'It is a list with no offered row, and cannot grow.',
    fix: 'Mark its Add button with toolAdd, or give it an item hint.',
  },
} satisfies Record<string, LeftOut>;
