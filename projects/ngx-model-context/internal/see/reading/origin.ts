import { DebugNode } from '@angular/core';

/**
 * Angular's record of one rendered template. No public API tells which view made a component's
 * element, so these places in it are read. The package tests pin them on each supported version.
 */
type View = readonly unknown[];
const [TEMPLATE, PARENT, CONTEXT, FIRST_VIEW] = [1, 3, 8, 10];
/** What `@for`, `*ngFor`, the CDK's table and its virtual scroll give each round. */
const INDEXES = ['$index', 'index', 'renderIndex'];

/** One round of a loop in a template. */
export interface Round {
  /** The same object for all that this round has made. */
  readonly view: object;
  /** The same for all rounds of one loop, also where that loop is in another. */
  readonly template: unknown;
  /** The same for the rounds that stand in one place. */
  readonly loop: object;
  /** What the round is for. It tells records apart, and never reaches an agent. */
  readonly data: unknown;
}

/** How a template came to make an element, as seen from another element round it. */
export interface Origin {
  /** The block of the template that it is written in. */
  readonly template: unknown;
  /** The loops that it is in, innermost first. */
  readonly rounds: readonly Round[];
  /** Whether a block such as `@if` or `@empty` shows it. */
  readonly isConditional: boolean;
}

const views = /* @__PURE__ */ new WeakMap<Element, View | undefined>();

/** Gives the origin of what is in `holder`. It is unknown for what no template has made. */
export function originsIn(holder: Element): (element: Element) => Origin | undefined {
  const outer = new Set<View>();
  for (let view = viewOf(holder); view; view = parentOf(view)) outer.add(view);
  return (element) => {
    const own = viewOf(element);
    if (!own) return undefined;
    const rounds: Round[] = [];
    let isConditional = false;
    for (let view: View | undefined = own; view && !outer.has(view); view = parentOf(view)) {
      const loop = containerOf(view);
      const context = Object(view[CONTEXT]);
      if (!loop) continue;
      if (loop.length > FIRST_VIEW + 1 || INDEXES.some((key) => key in context)) {
        const data = context.$implicit;
        // A loop may hand its record on to a template that the app passed in.
        if (data !== undefined && rounds.at(-1)?.data === data) rounds.pop();
        rounds.push({ view, template: view[TEMPLATE], loop, data });
      } else isConditional = true;
    }
    return { template: own[TEMPLATE], rounds, isConditional };
  };
}

function viewOf(element: Element): View | undefined {
  if (!views.has(element)) views.set(element, Object(new DebugNode(element).injector)._lView);
  return views.get(element);
}

/** A container has `true` where a view has its template. */
function containerOf(view: View): View | undefined {
  const parent = view[PARENT] as View | null;
  return parent?.[TEMPLATE] === true ? parent : undefined;
}

function parentOf(view: View): View | undefined {
  return ((containerOf(view) ?? view)[PARENT] as View | null) ?? undefined;
}
