import type { Window } from '../extent/window';
import type { Row } from '../rows/row';
import { buttonsIn, partsOfRow, type RowButton, type RowParts } from '../rows/row-buttons';
import { type Fact, factsOf } from '../rows/row-content';
import { selectionBoxOf } from '../rows/selection-box';
import type { OpenList } from './open-list';

/** Reads the rows of one window, each at most once. All that it gives is free of secrets. */
export class RowReader {
  readonly offersButtons: boolean;
  readonly offersSelection: boolean;
  private readonly allFacts = new Map<Row, Fact[]>();
  private readonly allParts = new Map<Row, RowParts>();

  constructor(
    readonly list: OpenList,
    readonly window: Window,
  ) {
    const { inputs } = list.setting;
    this.offersButtons = Boolean(inputs.toolRowActions!());
    this.offersSelection = Boolean(inputs.toolRowSelect!());
  }

  /** The cell of its selection box is none of them. */
  facts(row: Row): Fact[] {
    let facts = this.allFacts.get(row);
    if (!facts) {
      const box = this.selectionBox(row);
      const isBox = ({ cell, value }: Fact): boolean =>
        cell ? typeof value === 'boolean' && cell.contains(box!) : /^\[[x ]\]$/.test(`${value}`);
      facts = this.withoutSecrets(factsOf(row, this.window.look.columns, this.offersButtons));
      if (box) facts = facts.filter((fact) => !isBox(fact));
      this.allFacts.set(row, facts);
    }
    return facts;
  }

  withoutSecrets(facts: readonly Fact[]): Fact[] {
    const { hide } = this.list;
    return facts.map((fact) => {
      const [key, value] = hide([fact.key, fact.value] as const);
      return key === fact.key && value === fact.value ? fact : { ...fact, key, value };
    });
  }

  parts(row: Row): RowParts {
    const parts = this.allParts.get(row) ?? partsOfRow(row, this.window.look.columns);
    this.allParts.set(row, parts);
    return parts;
  }

  selectionBox(row: Row): HTMLElement | undefined {
    if (!this.offersSelection || row.kind === 'aside') return undefined;
    return selectionBoxOf(row, this.parts(row), this.window.look.columns);
  }

  buttons(row: Row): RowButton[] {
    if (!this.offersButtons || row.kind === 'aside') return [];
    const box = this.selectionBox(row);
    const { parts, whole } = this.parts(row);
    return buttonsIn(
      { whole, parts: parts.filter(({ element }) => element !== box) },
      this.list.hide,
    );
  }
}
