import type { ControlDescription } from './control-adapter';

/** One node of a kit's tree. `path` has its ancestors, and then itself. */
export interface Branch<T> {
  readonly node: T;
  readonly path: readonly T[];
  readonly label: string;
  readonly ownLabel: string;
  readonly disabled: boolean;
  readonly children: Branch<T>[];
}

export interface Tree<T> {
  readonly roots: readonly T[] | undefined;
  readonly multiple: boolean;
  /** Whether a node that has children can be chosen by itself. */
  readonly takesParents: boolean;
  /** With boxes, ticking all of a node's children ticks it. The model then has `both`, or the `parent` alone. */
  readonly ticked?: 'both' | 'parent';
  childrenOf(node: T, level: number): readonly T[] | undefined;
  labelOf(node: T, hasChildren: boolean): unknown;
  /** Whether it cannot be chosen, and whether it keeps a person from what is under it. */
  barred(node: T): 'itself' | 'branch' | undefined;
  /** What the model holds for it, and whether something that the model holds is that. */
  valueOf(branch: Branch<T>): unknown;
  isHeld(branch: Branch<T>, held: unknown): boolean;
}

/** A tree as a choice whose labels are paths. */
export function treeChoices<T>(tree: Tree<T>): ControlDescription {
  const { multiple, ticked } = tree;
  const grow = (node: T, parent?: Branch<T>, isCutOff = false): Branch<T> => {
    const path = [...(parent?.path ?? []), node];
    const nodes = tree.childrenOf(node, path.length - 1) ?? [];
    const ownLabel = `${tree.labelOf(node, nodes.length > 0)}`;
    const label = parent ? `${parent.label} / ${ownLabel}` : ownLabel;
    const barred = tree.barred(node);
    const branch = {
      node,
      path,
      label,
      ownLabel,
      disabled: isCutOff || Boolean(barred),
      children: [] as Branch<T>[],
    };
    branch.children = nodes.map((child) => grow(child, branch, isCutOff || barred === 'branch'));
    return branch;
  };
  const all = (branches: Branch<T>[]): Branch<T>[] =>
    branches.flatMap((each) => [each, ...all(each.children)]);
  const roots = (tree.roots ?? []).map((node) => grow(node));
  const isOffered = ({ children }: Branch<T>): boolean =>
    !children.length || (tree.takesParents && !ticked);

  const withParents = (branches: Branch<T>[], chosen: readonly Branch<T>[]): Branch<T>[] =>
    branches.flatMap((each) => {
      const leaves = all([each]).filter(({ children }) => !children.length);
      const isWhole = leaves.every((leaf) => chosen.includes(leaf));
      if (isWhole && ticked === 'parent') return each;
      return [...withParents(each.children, chosen), ...(isWhole ? [each] : [])];
    });
  return {
    kind: 'choice',
    multiple,
    readonlyStopsTyping: true,
    // Focus may open the popup.
    focusTarget: null,
    options: all(roots)
      .filter(isOffered)
      .map((value) => ({
        value,
        label: value.label,
        ownLabel: value.ownLabel,
        disabled: value.disabled,
      })),
    toModel: (chosen) => {
      if (!multiple) return tree.valueOf(chosen as Branch<T>);
      return (ticked ? withParents(roots, chosen as Branch<T>[]) : (chosen as Branch<T>[])).map(
        tree.valueOf,
      );
    },
    toJson: (held) => {
      const found = (multiple ? (held as unknown[]) : [held]).flatMap(
        (one) => all(roots).find((each) => tree.isHeld(each, one)) ?? [],
      );
      return multiple
        ? [...new Set(ticked ? all(found).filter(isOffered) : found)]
        : (found[0] ?? null);
    },
  };
}
