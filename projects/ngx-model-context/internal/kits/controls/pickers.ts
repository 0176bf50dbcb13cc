import type { ControlAdapter } from './control-adapter';
import { treeChoices } from './tree-choices';

type Node = Record<string, unknown>;

interface Accessor {
  writeValue(value: unknown): void;
  onModelChange(value: unknown): void;
}

interface CascadeSelect extends Accessor {
  getOptionGroupChildren(node: Node, level: number): Node[] | undefined;
  getOptionGroupLabel(node: Node): unknown;
  getOptionLabel(node: Node): unknown;
  getOptionValue(node: Node): unknown;
  isOptionDisabled(node: Node): boolean;
}

interface ColorPicker extends Accessor {
  HEXtoRGB(hex: string): unknown;
  HEXtoHSB(hex: string): unknown;
  RGBtoHEX(rgb: unknown): string;
  HSBtoHEX(hsb: unknown): string;
}

const click = (): Event => new MouseEvent('click');
const childrenOf = (node: Node): Node[] | undefined => node['children'] as Node[] | undefined;
const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

function hexOf(colour: string): string {
  if (colour.startsWith('#')) return colour.slice(0, 7);
  const parts = colour.match(/\d+/g)!.slice(0, 3);
  return `#${parts.map((part) => Number(part).toString(16).padStart(2, '0')).join('')}`;
}

const primeTree: ControlAdapter = {
  selector: 'p-treeselect, p-tree-select',
  read({ accessor, input, emit, value: held }) {
    const mode = input('selectionMode');
    const propagates = input('propagateSelectionDown') && input('propagateSelectionUp');
    return {
      ...treeChoices<Node>({
        roots: input('options') as Node[],
        multiple: mode !== 'single',
        takesParents: true,
        ticked: mode === 'checkbox' && propagates ? 'both' : undefined,
        childrenOf,
        labelOf: (node) => node['label'],
        barred: (node) => (node['selectable'] === false ? 'itself' : undefined),
        valueOf: ({ node }) => node,
        isHeld: ({ node }, one) =>
          node === one || (node['key'] !== undefined && node['key'] === (one as Node)['key']),
      }),
      clearable: Boolean(input('showClear')),
      enter(value) {
        const [before, after] = [held(), value].map((each) => [each ?? []].flat() as Node[]);
        (accessor as Accessor).writeValue(value);
        (accessor as Accessor).onModelChange(value);
        const tell = (output: string, nodes: Node[], others: Node[]): void => {
          const changed = nodes.filter(
            (node) => !others.includes(node) && !(mode === 'checkbox' && childrenOf(node)),
          );
          for (const node of changed) emit(output, { originalEvent: click(), node });
        };
        if (mode !== 'single') tell('onNodeUnselect', before, after);
        tell('onNodeSelect', after, before);
      },
    };
  },
};

const primeCascade: ControlAdapter = {
  selector: 'p-cascadeselect, p-cascade-select',
  read({ accessor, input, emit }) {
    const host = accessor as CascadeSelect;
    return {
      ...treeChoices<Node>({
        roots: input('options') as Node[],
        multiple: false,
        takesParents: false,
        childrenOf: (node, level) => host.getOptionGroupChildren(node, level),
        labelOf: (node, hasChildren) =>
          hasChildren ? host.getOptionGroupLabel(node) : host.getOptionLabel(node),
        barred: (node) => (host.isOptionDisabled(node) ? 'branch' : undefined),
        valueOf: ({ node }) => host.getOptionValue(node),
        isHeld: ({ node, children }, one) =>
          !children.length && isSame(host.getOptionValue(node), one),
      }),
      clearable: Boolean(input('showClear')),
      changed: (value) => emit('onChange', { originalEvent: click(), value }),
    };
  },
};

const primeColour: ControlAdapter = {
  selector: 'p-colorpicker, p-color-picker',
  read({ accessor, input, emit }) {
    const host = accessor as ColorPicker;
    const format = input('format');
    return {
      kind: 'color',
      readonlyStopsTyping: true,
      toModel: (hex) =>
        format === 'hex' ? hex : host[format === 'rgb' ? 'HEXtoRGB' : 'HEXtoHSB'](hex as string),
      toJson: (value) =>
        `#${format === 'hex' ? `${value}`.replace('#', '') : host[format === 'rgb' ? 'RGBtoHEX' : 'HSBtoHEX'](value)}`.toLowerCase(),
      changed: (value) => emit('onChange', { originalEvent: click(), value }),
    };
  },
};

const zorroTree: ControlAdapter = {
  selector: 'nz-tree-select',
  read({ input }) {
    const isCheckable = Boolean(input('nzCheckable'));
    const isBarred = (node: Node): unknown =>
      node['disabled'] || (isCheckable ? node['disableCheckbox'] : node['selectable'] === false);
    return {
      ...treeChoices<Node>({
        // A node may be the kit's own class round the app's data.
        roots: (input('nzNodes') as Node[]).map((node) => (node['origin'] as Node) ?? node),
        multiple: isCheckable || Boolean(input('nzMultiple')),
        takesParents: true,
        ticked: isCheckable && !input('nzCheckStrictly') ? 'parent' : undefined,
        childrenOf,
        labelOf: (node) => node['title'],
        barred: (node) => (isBarred(node) ? 'itself' : undefined),
        valueOf: ({ node }) => node['key'],
        isHeld: ({ node }, key) => node['key'] === key,
      }),
      clearable: Boolean(input('nzAllowClear')),
    };
  },
};

const zorroCascader: ControlAdapter = {
  selector: 'nz-cascader',
  read({ accessor, input, emit }) {
    // Its deeper levels come only as a person opens them.
    if (input('nzLoadData')) return undefined;
    const multiple = Boolean(input('nzMultiple'));
    const keysOf = (path: readonly Node[]): unknown[] =>
      path.map((node) => node[input('nzValueProperty') as string]);
    const tree = treeChoices<Node>({
      roots: input('nzOptions') as Node[],
      multiple,
      takesParents: Boolean(input('nzChangeOnSelect')),
      ticked: multiple ? 'parent' : undefined,
      childrenOf,
      labelOf: (node) => node[input('nzLabelProperty') as string],
      barred: (node) => (node['disabled'] ? 'branch' : undefined),
      valueOf: ({ path }) => keysOf(path),
      isHeld: ({ path }, keys) => isSame(keysOf(path), keys),
    });
    return {
      ...tree,
      enter(value) {
        if (multiple || !value) return false;
        // The kit tells the form as it hears its own output.
        (accessor as Accessor).writeValue(value);
        return emit('nzSelectionChange', Object(tree.toJson!(value)).path);
      },
    };
  },
};

const zorroColour: ControlAdapter = {
  selector: 'nz-color-picker',
  read({ accessor, input }) {
    const host = accessor as { formatChange(change: { color: unknown; format: unknown }): void };
    return {
      kind: 'color',
      toJson: () => hexOf(`${input('blockColor')}`),
      enter: (color) =>
        /^#\w{6}$/.test(`${color}`) &&
        host.formatChange({ color, format: input('nzFormat') ?? 'hex' }),
    };
  },
};

/** The trees and colours of PrimeNG and ng-zorro, which few forms have. */
export const ADAPTERS: readonly ControlAdapter[] = [
  primeTree,
  primeCascade,
  primeColour,
  zorroTree,
  zorroCascader,
  zorroColour,
];
