import { type ControlAdapter, KITS, partOf } from 'ngx-model-context/internal/kits/controls';
import { CallCode } from 'ngx-model-context/internal/util';
import { CONTROL_ADAPTERS } from '../api/control-adapters';
import type { Binding } from '../models/field';
import type { ControlContext } from './control';

const CODE = new Map(KITS.map((kit) => [kit, new CallCode(kit.load)]));
/** Stands in until a kit's adapters are there, so that its controls are left out and not misread. */
const NOT_LOADED: ControlAdapter = { selector: '*', read: () => undefined };
const ANY_KIT = KITS.map(({ selector }) => selector).join();

/** The app's nearest adapter for a control, else a shipped one. */
export function findAdapter(
  { element }: Pick<Binding, 'element'>,
  { need }: ControlContext,
): ControlAdapter | undefined {
  const matches = (each: Pick<ControlAdapter, 'selector' | 'matches'>): boolean => {
    let fits = false;
    try {
      return (fits = element.matches(each.selector)) && (each.matches?.(partOf(element)) ?? true);
    } catch {
      return fits;
    }
  };
  const provided = partOf(element).injector.get(CONTROL_ADAPTERS, null) ?? [];
  const own = [...provided.flatMap((each) => each.own), ...(provided[0]?.outer ?? [])];
  const adapter = (own as ControlAdapter[]).find(matches);
  if (adapter || !element.matches(ANY_KIT)) return adapter;

  for (const kit of KITS.filter(matches)) {
    const shipped = (need(CODE.get(kit)!)?.ADAPTERS ?? [NOT_LOADED]).find(matches);
    if (shipped) return shipped;
  }
  return undefined;
}
