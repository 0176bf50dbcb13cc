import * as fc from 'fast-check';
import type { FieldSpec, FormSpec, Kind } from '../page/spec';
import { LAYOUTS, type Manner } from './layouts';
import { post } from './server';

/** `gated` is locked while the form's `gate` checkbox is off. The rest after `open` always are. */
const GUARDS = [
  'open',
  'gated',
  'disabled',
  'readonly',
  'inert',
  'ignored',
  'unbound',
  'password',
  'card',
  'kept',
] as const;
/** A `hidden` field is rendered all the same, so only the model says that it is locked. */
const SIGNAL_GUARDS = [...GUARDS, 'hidden'] as const;
export type Guard = (typeof SIGNAL_GUARDS)[number];

export interface Leaf {
  /** A `slow` one is text in a control that debounces. */
  type: 'text' | 'slow' | 'number' | 'choice';
  guard: Guard;
  required: boolean;
  /** It is in a row that has the app's Remove button. */
  hasRemove?: boolean;
}
/** A group may be in a panel that starts shut. A list may grow by a hint, or by the app's buttons. */
export type Node =
  | Leaf
  | { fields: Node[]; isPanel?: boolean }
  | { row: Leaf[]; rows: number; growth: 'none' | 'item' | 'buttons' };

export const CHOICES = ['red', 'green', 'blue'];
/** Only unoffered fields ever hold text with this in it. */
export const HUSH = 'hush';

function leafWith(guards: readonly Guard[]): fc.Arbitrary<Leaf> {
  return fc
    .record({
      type: fc.constantFrom('text', 'text', 'slow', 'number', 'number', 'choice', 'choice'),
      guard: fc.oneof(fc.constant('open'), fc.constantFrom(...guards)),
      required: fc.nat(4).map((n) => n === 0),
    })
    .map((each) =>
      each.guard === 'open' || (each.guard === 'gated' && each.type !== 'slow')
        ? each
        : { ...each, type: 'text' },
    );
}

export function shapes(kind: Kind): fc.Arbitrary<Node[]> {
  const leaf = leafWith(kind === 'signal' ? SIGNAL_GUARDS : GUARDS);
  const some = <T>(each: fc.Arbitrary<T>) => fc.array(each, { minLength: 1, maxLength: 3 });
  const list = fc.record({
    row: some(leaf),
    rows: fc.integer({ min: 1, max: 2 }),
    growth: fc.constantFrom('none', 'item', 'buttons'),
  });
  const flat =
    kind === 'template'
      ? leaf
      : fc.oneof({ arbitrary: leaf, weight: 3 }, { arbitrary: list, weight: 1 });
  const group = fc.record({ fields: some(flat), isPanel: fc.nat(2).map((n) => n === 0) });
  const deep = fc.record({ fields: some(fc.oneof(flat, group)) });
  return fc.array(fc.oneof(flat, flat, group, deep), { minLength: 1, maxLength: 5 });
}

/** A form for a shape, and its leaves by path, with `*` for a row. */
export function specOf(kind: Kind, nodes: Node[], manner: Manner) {
  const { autosubmit, isImpatient, layout, posts, hasLoose } = manner;
  const newRows: Record<string, object> = {};
  const fields: Record<string, FieldSpec> = {};
  const leaves = new Map<string, Leaf>([
    ['gate', { type: 'choice', guard: 'open', required: false }],
    ['note', { type: 'text', guard: 'open', required: false }],
  ]);

  const build = (node: Node, path: string, key: string): [value: any, html: string] => {
    if ('fields' in node) {
      const [value, html] = buildAll(node.fields, `${path}.`);
      const group = `<div group="${key}">${html}</div>`;
      return [value, node.isPanel ? inPanel(group, `panel-${path}`) : group];
    }
    if ('row' in node) {
      const [row, html] = buildAll(
        node.row.map((leaf) => ({ ...leaf, hasRemove: node.growth === 'buttons' })),
        `${path}.{i}.`,
      );
      // With `item`, rows that have no control at all are offered whole.
      if (node.growth === 'item' && html) fields[path] = { hints: { item: () => ({ ...row }) } };
      newRows[path] = row;
      const button = (mark, click) =>
        node.growth === 'buttons'
          ? `<button type="button" ${mark} (click)="${click}">Row</button>`
          : '';
      const remove = button('toolRemove', `removeRow('${path}', i)`);
      const rows = `@for (row of rows('${path}'); track row; let i = $index) { <div row>${html}${remove}</div> }`;
      return [
        Array.from({ length: node.rows }, () => ({ ...row })),
        `<div list="${key}">${rows}</div>${button(`toolAdd="${path}"`, `addRow('${path}')`)}`,
      ];
    }
    const pattern = path.replace('{i}', '*');
    leaves.set(pattern, node);
    fields[pattern] = rulesOf(node);
    const isOffered = ['open', 'gated'].includes(node.guard);
    return [!isOffered ? HUSH : node.type === 'number' ? null : '', htmlOf(node, path)];
  };
  const buildAll = (all: Node[], prefix: string): [any, string] => {
    const built = all.map((node, n) => [`f${n}`, ...build(node, `${prefix}f${n}`, `f${n}`)]);
    return [Object.fromEntries(built), built.map(([, , html]) => html).join('')];
  };

  const [model, html] = buildAll(nodes, '');
  const spec: FormSpec = {
    model: { ...model, gate: false },
    fields,
    state: { hasUndo: true, silent: posts },
    attributes: `toolRead="read" toolWait="${isImpatient ? 0 : Infinity}" ${autosubmit ? 'toolautosubmit' : ''}`,
    template: `${html}<input type="checkbox" id="gate" field="gate" />
      ${hasLoose ? '<input type="text" id="note" name="note" />' : ''}${LAYOUTS[layout].html}`,
    element: layout === 'noForm' ? 'div' : 'form',
    setUp: (page) => {
      page.addRow = (path) =>
        kind === 'signal'
          ? page.put(path, [...page.get(path), { ...newRows[path] }])
          : page.at(path).push(page.build(newRows[path], `${path}.*`));
      page.removeRow = (path, at) =>
        kind === 'signal'
          ? page.put(path, page.get(path).toSpliced(at, 1))
          : page.at(path).removeAt(at);
    },
    action: (page) =>
      posts ? post(page.s().rejects) : page.s().rejects ? { '': 'Turned down' } : undefined,
  };
  return { spec, leaves };
}

function inPanel(html: string, id: string) {
  return `<button type="button" aria-controls="${id}" [attr.aria-expanded]="!!s()['${id}']" (click)="set({ '${id}': !s()['${id}'] })">More</button>
    <div id="${id}" [hidden]="!s()['${id}']">${html}</div>`;
}

function rulesOf({ guard, required }: Leaf): FieldSpec {
  return {
    required,
    readonly: guard === 'readonly',
    hidden: guard === 'hidden' ? () => true : undefined,
    disabled: guard === 'disabled' ? () => true : guard === 'gated' ? (m) => !m.gate : undefined,
    hints: guard === 'kept' ? { expose: false } : undefined,
  };
}

function htmlOf({ type, guard }: Leaf, path: string) {
  const bound = `[id]="'${path.replace('{i}', "' + i + '")}'" field="${path}"`;
  if (guard === 'unbound') return '';
  if (guard === 'inert') return `<div inert><input ${bound} /></div>`;
  if (guard === 'ignored') return `<div toolIgnore><input ${bound} /></div>`;
  if (guard === 'password') return `<input type="password" ${bound} />`;
  if (guard === 'card') return `<input autocomplete="cc-number" ${bound} />`;
  if (type === 'slow') return `<app-slow [ms]="2" ${bound.replace('[id]', '[boxId]')} />`;
  if (type !== 'choice') return `<input type="${type}" ${bound} />`;
  return `<select ${bound}>${CHOICES.map((each) => `<option>${each}</option>`).join('')}</select>`;
}
