import { CONTROL_ADAPTERS } from '../api/control-adapters';
import type { ControlAdapter } from '../api/control-adapter';
import type { Binding } from '../models/field';
import type { ControlContext } from './control';
import { KITS } from './kits/kits';
import { partOf } from './parts';

type Kit = (typeof KITS)[number];

const loaded = new Map<Kit, readonly ControlAdapter[]>();
const loaders = new Map(
  KITS.map((kit) => [kit, async () => loaded.set(kit, (await kit.load()).ADAPTERS)]),
);
/** Stands in until a kit's adapters are there, so that its controls are left out and not misread. */
const NOT_LOADED: ControlAdapter = { selector: '*', read: () => undefined };
const ANY_KIT = KITS.map(({ selector }) => selector).join();

/** The app's nearest adapter for a control, else a shipped one. */
export function findAdapter(
  { element }: Binding,
  context: Pick<ControlContext, 'needKit'>,
): ControlAdapter | undefined {
  const matches = (each: Pick<ControlAdapter, 'selector' | 'matches'>): boolean =>
    element.matches(each.selector) && (each.matches?.(partOf(element)) ?? true);
  const provided = partOf(element).injector.get(CONTROL_ADAPTERS, null) ?? [];
  const own = [...provided.flatMap((each) => each.own), ...(provided[0]?.outer ?? [])];
  const adapter = (own as ControlAdapter[]).find(matches);
  if (adapter || !element.matches(ANY_KIT)) return adapter;

  for (const kit of KITS.filter(matches)) {
    if (!loaded.has(kit)) context.needKit(loaders.get(kit)!);
    const shipped = (loaded.get(kit) ?? [NOT_LOADED]).find(matches);
    if (shipped) return shipped;
  }
  return undefined;
}
