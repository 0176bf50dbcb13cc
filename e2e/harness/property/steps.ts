import * as fc from 'fast-check';
import { CHOICES, type Leaf, type Node } from './forms';
import type { Manner } from './layouts';

export type Step =
  | { do: 'call' | 'callBehindModal'; input: any; typesAt?: number }
  | { do: 'edit'; pick: number }
  | { do: 'read' | 'reset' | 'abort' | 'toggleServer' | 'navigate' }
  /** The user presses the button with this id, if the form has one. */
  | { do: 'save' | 'delete' | 'discard' | 'cancel' | 'undo' };

const weighted = (...pairs: [number, fc.Arbitrary<any>][]) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

function valueFor({ type }: Leaf) {
  const fitting = {
    text: fc.nat(99).map((n) => `agent${n}`),
    slow: fc.nat(99).map((n) => `agent${n}`),
    number: fc.nat(99),
    choice: fc.constantFrom(...CHOICES),
  }[type];
  return weighted([40, fitting], [1, fc.constantFrom(null, '', {}, 'purple', [1])]);
}

/** Mostly what a well-behaved agent sends, and now and then a field that is not on offer. */
function groupInput(nodes: Node[], extra: object = {}): fc.Arbitrary<any> {
  const absent = fc.constant(undefined);
  const entries = nodes.map((node, n) => {
    const isOffered = !('guard' in node) || node.guard === 'open';
    return [`f${n}`, weighted([isOffered ? 12 : 1, inputFor(node)], [6, absent])];
  });
  return fc.record({ ...Object.fromEntries(entries), ...extra });
}

function inputFor(node: Node): fc.Arbitrary<any> {
  if ('fields' in node) return groupInput(node.fields);
  if (!('row' in node)) return valueFor(node);
  const rows = (minLength: number, maxLength: number) =>
    fc.array(groupInput(node.row), { minLength, maxLength });
  return fc.oneof(rows(node.rows, node.rows), rows(0, 3));
}

export function steps(nodes: Node[], { hasLoose }: Manner): fc.Arbitrary<Step[]> {
  const input = groupInput(nodes, {
    gate: fc.constantFrom(undefined, undefined, true, false),
    ...(hasLoose && {
      note: fc.option(
        fc.nat(99).map((n) => `agent${n}`),
        { nil: undefined, freq: 2 },
      ),
    }),
  });
  const simple = (...names: string[]) => fc.record({ do: fc.constantFrom(...names) });
  return fc.array(
    weighted(
      [
        10,
        fc.record({
          do: weighted([15, fc.constant('call')], [1, fc.constant('callBehindModal')]),
          typesAt: weighted([4, fc.constant(undefined)], [1, fc.nat(999)]),
          input: input.map((each) => JSON.parse(JSON.stringify(each))),
        }),
      ],
      [4, fc.record({ do: fc.constant('edit'), pick: fc.nat(999) })],
      [4, simple('save')],
      [2, simple('delete', 'discard', 'undo', 'navigate')],
      [3, simple('read', 'reset', 'cancel', 'abort', 'toggleServer')],
    ),
    { minLength: 20, maxLength: 60, size: 'max' },
  );
}
