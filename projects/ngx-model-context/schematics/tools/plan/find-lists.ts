import ts from 'typescript';
import { pathOf, pathsIn, rootOf } from '../template/expressions';
import {
  isConfiguredGrid,
  isControl,
  isForm,
  isLoop,
  isMenu,
  isSlot,
  isTable,
} from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { View } from './view';

/** The inputs that give a kit's grid its rows. */
const DATA = ['datasource', 'value', 'nzdata', 'nzdatasource', 'rowdata', 'data', 'rows'];
/** A card shows at least this much of its record. Less is a tag, an option or a link. */
const MIN_CARD_VALUES = 2;

export interface List {
  readonly node: TemplateNode;
  readonly kind: 'table' | 'cards' | 'wrapper';
  /** The names that its rows come from. */
  readonly data: readonly string[];
  /** What the code calls its rows: `lines`, for `order().lines`. */
  readonly rows: string;
}

const found = new WeakMap<View, List[]>();

/** A template's tables, grids and runs of cards, and its uses of the app's wrappers round one. */
export function findLists(view: View): List[] {
  if (!found.has(view)) {
    // A component may use itself.
    found.set(view, []);
    found.set(view, search(view));
  }
  return found.get(view)!;
}

/** Whether the component shows the list that its users give it, and so is named where it is used. */
export function isListWrapper(view: View): boolean {
  const lists = findLists(view);
  const uses = view.uses().length;
  if (lists.length !== 1 || !uses || view.app.isPage(view.component)) return false;
  const [{ node, data }] = lists;
  if (view.dialogOf(node) || view.root.holds((each) => isForm(each) && each.contains(node)))
    return false;
  const { code } = view.component;
  const isGiven = [...view.flow.sourcesOf(data)].some((name) => code.isInput(name));
  const hasOpenColumns = node.holds(
    (each) => isSlot(each) || (isLoop(each) && each.holds(({ tag }) => tag === 'th')),
  );
  return hasOpenColumns ? isGiven || uses > 1 || node.holds(isSlot) : isGiven && uses > 1;
}

/** Whether it is rendered once for each of the list's rows. */
export function isInRow(node: TemplateNode, list: TemplateNode): boolean {
  const between = node.ancestors().filter((each) => each !== list && !each.contains(list));
  const isHeader = ({ tag }: TemplateNode): boolean => tag === 'thead' || tag === 'th';
  return between.some(({ item }) => item !== undefined) && ![node, ...between].some(isHeader);
}

function search(view: View): List[] {
  const isWrapper = (node: TemplateNode): boolean => {
    const inner = view.viewAt(node);
    return inner !== undefined && isListWrapper(inner);
  };
  // A wrapper may leave the whole table to its user, as its content.
  const isGrid = (node: TemplateNode): boolean => isTable(node) || isWrapper(node);
  const tables = outermost(view.root.findAll(isGrid))
    .filter((node) => !holdsFormRows(node))
    .map((node): List => ({
      node,
      kind: isTable(node) ? 'table' : 'wrapper',
      ...dataOf(view, node),
    }));

  const holders = view.root.findAll(
    (node) => holdsCards(view, node) && !node.closest(isGrid) && !node.holds(isGrid),
  );
  const cards = outermost(holders)
    .map((node): List => ({ node, kind: 'cards', ...dataOf(view, node) }))
    // The same rows again, for a narrow screen.
    .filter(({ data }) => !tables.some((table) => table.data.includes(data[0])));
  return [...tables, ...cards].sort((a, b) => a.node.start - b.node.start);
}

function holdsFormRows(table: TemplateNode): boolean {
  return (
    table.closest(isForm) !== undefined &&
    table.holds((each) => isControl(each) && isInRow(each, table))
  );
}

function dataOf(view: View, list: TemplateNode): Pick<List, 'data' | 'rows'> {
  const given = [...list.inputs].filter(([name]) => DATA.includes(name));
  // A wrapper's inputs have the app's own names.
  const isOpen = view.viewAt(list) !== undefined || (isConfiguredGrid(list) && !given.length);
  const inputs = isOpen ? [...list.inputs] : given;
  const loops = outermost(
    list.findAll((each) => isLoop(each) && !each.closest(({ tag }) => tag === 'thead')),
  );
  const expressions = inputs.length
    ? inputs.map(([, value]) => value)
    : loops.map((loop) => loop.expression);
  const data = [...new Set(expressions.flatMap((each) => view.namesIn(each)))];
  const [path = ''] = pathsIn(expressions[0]);
  return { data, rows: path.split('.').slice(-2).join(' ') };
}

function holdsCards(view: View, holder: TemplateNode): boolean {
  const loops = outermost(
    holder.findAll(
      (each) => isLoop(each) && each.parent!.closest((around) => around.isElement) === holder,
    ),
  );
  const isChoice = (each: TemplateNode): boolean =>
    isControl(each) ||
    isMenu(each) ||
    isForm(each) ||
    each.tag === 'nav' ||
    /tab(s|set|-group)|autocomplete|accordion|carousel/.test(each.tag);
  if (!holder.isElement || loops.length !== 1 || holder.closest(isChoice) || holder.closest(isLoop))
    return false;

  const [loop] = loops;
  const others = holder.findAll((each) => each.isElement && each.parent === holder);
  const ofItem = (node: TemplateNode): string[] =>
    [
      node.tag === '#text' ? node.expression : undefined,
      ...(view.viewAt(node) ? node.inputs.values() : []),
    ]
      .flatMap(pathsIn)
      .filter((path) => rootOf(path) === loop.item);
  const shown = loop.findAll((each) => ofItem(each).length > 0);
  const isCardComponent = shown.some(
    (each) => view.viewAt(each) && ofItem(each).every((path) => path === loop.item),
  );
  const isRecord = shown.length >= MIN_CARD_VALUES || isCardComponent;
  return (
    isRecord &&
    others.length <= 1 &&
    !loop.holds((each) => isForm(each) || each.has('formcontrolname', 'formgroupname')) &&
    !isConstant(view, loop)
  );
}

/** Such as the links of a menu. */
function isConstant(view: View, loop: TemplateNode): boolean {
  const name = pathOf(loop.expression) ?? '';
  const value = view.component.code.initializerOf(name);
  const isWritten = Boolean(value && ts.isArrayLiteralExpression(value) && value.elements.length);
  return (
    isWritten &&
    !view.root.holds((each) => view.effectsOf(each).changes.has(name)) &&
    !view.flow.starts.some((each) => each.requests.length && each.changes.has(name))
  );
}
