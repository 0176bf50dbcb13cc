import type { Path } from 'ngx-model-context/internal';
import { findAll, isIgnored, isDisplayed } from 'ngx-model-context/internal/see';
import type { Field } from '../models/field';
import type { ListButtons, Slot } from '../survey/slot';
import { holderOf, listPaths, names } from './row-marks';
import { CONTROL, ROW_BUTTON } from './signs';

/** InputEvents a form's `toolAdd` and `toolRemove` buttons to its lists, in one survey. Inner lists come first. */
export class RowButtons {
  readonly adds: HTMLElement[];
  readonly removes: Set<HTMLElement>;
  /** For an Add button inside a custom control, that control's path. */
  readonly owners = new Map<HTMLElement, string>();
  private readonly nearby = new Map<Element, Element[]>();
  private readonly lists: readonly Path[];

  /** `bound` are the elements of all the form's fields. */
  constructor(
    roots: readonly Element[],
    readonly bound: ReadonlySet<Element>,
    root: Field,
  ) {
    this.lists = listPaths(root, []);
    const all = roots
      .flatMap((root) => [root as HTMLElement, ...findAll(root, ROW_BUTTON)])
      .filter((each) => !isIgnored(each));
    this.adds = all.filter((each) => each.hasAttribute('tooladd'));
    this.removes = new Set(all.filter((each) => each.hasAttribute('toolremove')));
  }

  /** `outerRow` has the elements of the row that the list is in, if any. */
  claim(path: Path, rows: readonly Slot[], outerRow: readonly Element[] | undefined): ListButtons {
    const add = this.addFor(path, outerRow);
    const candidates = [...this.removes].filter((each) => {
      const name = each.getAttribute('toolremove');
      return !name || this.means(name, path, outerRow);
    });
    const rowOf = new Map(
      rows.flatMap((row, index) =>
        row.elements.map((element): [Element, number] => [element, index]),
      ),
    );
    let removes: (HTMLElement | undefined)[] = rows.map(() => undefined);
    const unplaced = candidates.filter((button) => {
      const [row, other] = new Set(this.fieldsNear(button, rowOf).map((each) => rowOf.get(each)));
      if (
        row === undefined ||
        other !== undefined ||
        this.fieldsNear(button, rowOf).some((each) => !rowOf.has(each))
      )
        return true;
      // Where a row holds only a list of one row, the nearer button is the inner one's.
      if (
        !removes[row] ||
        (holderOf(removes[row])!.contains(holderOf(button)) &&
          holderOf(removes[row]) !== holderOf(button))
      )
        removes[row] = button;
      return false;
    });

    // Rows with no element of their own, or with their fields folded away, go by their order.
    const isBeside = (button: HTMLElement): boolean =>
      button.getAttribute('toolremove')
        ? this.isIn(button, outerRow)
        : !outerRow && Boolean(add && holderOf(button, '[tooladd]')?.contains(add));
    const inOrder = candidates.filter(
      (each) => removes.includes(each) || (unplaced.includes(each) && isBeside(each)),
    );
    if (inOrder.length === rows.length) removes = inOrder;
    for (const button of removes) this.removes.delete(button!);
    return { add, removes };
  }

  addFor(path: Path, outerRow: readonly Element[] | undefined): HTMLElement | undefined {
    const named = this.adds.filter((each) => names(each.getAttribute('tooladd')!, path));
    const own = named.find((each) => this.owners.get(each) === path.slice(0, -1).join('.'));
    if (own) return own;
    const mine = named.filter((each) => {
      const name = each.getAttribute('tooladd')!;
      const isInPlace = name === path.join('.') || this.isIn(each, outerRow);
      return isInPlace && this.means(name, path, outerRow);
    });
    return mine.find(isDisplayed) ?? mine[0];
  }

  /** The end of a path will do inside a row, or where no other list ends the same way. */
  private means(name: string, path: Path, outerRow: readonly Element[] | undefined): boolean {
    const isShared = (): boolean => this.lists.filter((each) => names(name, each)).length > 1;
    return (
      names(name, path) &&
      (Boolean(outerRow) || name.split('.').length === path.length || !isShared())
    );
  }

  private isIn(button: Element, row: readonly Element[] | undefined): boolean {
    const own = new Set(row);
    return !row || this.fieldsNear(button, own).every((each) => own.has(each));
  }

  /** The fields in the smallest part of the page that holds the button and a control. */
  private fieldsNear(button: Element, inner: { has(element: Element): boolean }): Element[] {
    const holder = holderOf(button);
    if (holder && !this.nearby.has(holder)) this.nearby.set(holder, findAll(holder, CONTROL));
    const fieldOf = (control: Element | null): Element | undefined =>
      !control || control === holder
        ? undefined
        : inner.has(control) || this.bound.has(control)
          ? control
          : fieldOf(control.parentElement);
    return (holder ? this.nearby.get(holder)! : []).flatMap((control) => fieldOf(control) ?? []);
  }
}
