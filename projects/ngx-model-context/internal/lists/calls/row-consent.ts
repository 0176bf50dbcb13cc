import type { MenuEntry } from 'ngx-model-context/internal/act';
import { isPlainLink, LINK } from 'ngx-model-context/internal/see/reading';
import { searchable } from 'ngx-model-context/internal/spellings';
import type { Item } from '../items/items';
import type { ListMemory } from '../list-memory';
import type { Row } from '../rows/row';
import { allNamesOf } from '../rows/row-buttons';
import type { RowReader } from './row-reader';

declare const ngDevMode: unknown;

/** So many rows are looked through for a label. */
const SAMPLE = 50;
const NAMING_CELLS = 3;
const MAX_CELL_LENGTH = 40;

/** For each list, the names of the buttons that stood beside one of its labels. */
const seenBeside = new WeakMap<ListMemory, Set<string>>();
const warned = new WeakSet<ListMemory>();

/** Decides which of a list's presses the user must agree to. Where it cannot tell, they must. */
export class RowConsent {
  /** An empty list means all but plain links. */
  private readonly labels: readonly string[] | undefined;
  private readonly companions: Set<string>;

  constructor(private readonly reader: RowReader) {
    const { setting, memory } = reader.list;
    this.labels = setting.inputs.toolRowConfirm!()
      ?.split(/[,，、]/)
      .map(searchable)
      .filter(Boolean);
    this.companions = seenBeside.get(memory) ?? new Set();
    seenBeside.set(memory, this.companions);
  }

  /** Looks for the labels among the buttons of some rows, and of a menu. It gives whether one is there. */
  learn(rows: readonly Row[], entries: readonly MenuEntry[] = []): boolean {
    if (!this.labels?.length) return false;
    const ofRows = rows.slice(0, SAMPLE).flatMap((row) => this.buttonNamesIn(row));
    const names = [...ofRows, ...entries.flatMap(namesOfEntry)];
    const isThere = this.holdsLabel(names);
    if (isThere) for (const name of names) this.companions.add(name);
    return isThere;
  }

  /** `names` are all that the pressed thing is called, and `label` is what the user is shown. */
  question(
    item: Item,
    row: Row,
    element: HTMLElement,
    label: string | undefined,
    names: readonly string[],
  ): string | undefined {
    if (!this.labels || !this.isAsked(row, element, names)) return undefined;
    const words = item.seen.words.slice(0, NAMING_CELLS);
    const cells = words.some((word) => item.seen.name.includes(word))
      ? words
      : [...words, item.seen.name];
    const record = cells
      .map((word) => (word.length > MAX_CELL_LENGTH ? `${word.slice(0, MAX_CELL_LENGTH)}…` : word))
      .join(', ');
    return label ? `Press "${label}" for "${record}"?` : `Press the row "${record}"?`;
  }

  private isAsked(row: Row, element: HTMLElement, names: readonly string[]): boolean {
    if (!this.labels!.length) return !isPlainLink(element);
    if (this.holdsLabel(names)) return true;
    // After a change of language, none of the buttons is called as it was beside the label.
    const own =
      names.length && !element.matches(LINK) ? names.slice(0, 1) : this.buttonNamesIn(row);
    const isKnown = own.length
      ? own.some((name) => this.companions.has(name))
      : this.companions.size > 0;
    if (isKnown || this.learn([row, ...this.reader.window.look.possible])) return false;
    this.warn();
    return true;
  }

  /** A link that only repeats a cell's words is named by its record, and says nothing of the labels. */
  private buttonNamesIn(row: Row): string[] {
    const values = this.reader
      .facts(row)
      .filter(({ isButtons }) => !isButtons)
      .map(({ value }) => value);
    return this.reader.parts(row).parts.flatMap(({ element }) => {
      const names = allNamesOf(element);
      return element.matches(LINK) &&
        row.cells &&
        values.includes(names[0]) &&
        !this.isLabel(names[0])
        ? []
        : names;
    });
  }

  private isLabel(name: string): boolean {
    return this.labels!.includes(searchable(name));
  }

  private holdsLabel(names: readonly string[]): boolean {
    return names.map(searchable).some((name) => this.labels!.some((label) => name.includes(label)));
  }

  private warn(): void {
    const { memory, name, setting } = this.reader.list;
    if (typeof ngDevMode === 'undefined' || !ngDevMode || warned.has(memory)) return;
    warned.add(memory);
    console.warn(
      `List tool "${name}": no button has a label in toolRowConfirm="${setting.inputs.toolRowConfirm!()}", so the user is asked before every press. Give the labels as the page shows them.`,
    );
  }
}

/** With the names of the entries that lead to it. */
export function namesOfEntry(entry: MenuEntry): string[] {
  return [
    ...allNamesOf(entry.element),
    entry.label,
    ...(entry.parent ? namesOfEntry(entry.parent) : []),
  ];
}
