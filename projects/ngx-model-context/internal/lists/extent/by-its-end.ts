import { isDisabled, isDisplayed, isIgnored } from 'ngx-model-context/internal/see';
import type { ListLook } from '../list-look';
import type { ListMemory } from '../list-memory';
import { rawText, type Row } from '../rows/row';
import { markedFor, type Setting } from '../setting';
import { type Surroundings, turningControls } from './surroundings';
import { isEndInView } from './viewports';
import type { VirtualRows } from './virtual-rows';
import { placed, type Window } from './window';

/** With no such widget, the list is as long as ARIA says, or as far as it has been seen to go. */
export function readToItsEnd(
  setting: Setting,
  look: ListLook,
  virtual: VirtualRows | undefined,
  around: Surroundings,
  memory: ListMemory,
): Window {
  const counted = look.possible;
  const [button] = markedFor('toolmore', setting).filter(isDisplayed);
  const controls = counted.length
    ? [...turningControls(around.before), ...around.after.controls]
    : [];
  const hasOwnPager = around.before.hasOwnPager || around.after.hasOwnPager;
  const backs = markedFor('toolback', setting);
  const back = backs.find((each) => isDisplayed(each) && !isDisabled(each, 'button'));
  const isAtStart = backs.length > 0 && !back;
  const walked = counted.length ? memory.offsets.get(rawText(counted[0])) : undefined;
  const window = placed(look, counted, virtual?.first ?? (isAtStart ? 0 : (walked?.offset ?? 0)));
  const isPlaced =
    counted[0]?.index !== undefined ||
    isAtStart ||
    // Something leads back from these rows, so they are not the first.
    (back
      ? Boolean(walked?.isPlaced && walked.offset)
      : (walked?.isPlaced ?? startsAtFirst(counted, controls, button, memory)));
  const more =
    button && !isDisabled(button, 'button') && memory.end?.mark !== window.mark
      ? button
      : undefined;
  const isReversible = Boolean(virtual) || backs.some((each) => !isIgnored(each));
  const known = {
    ...window,
    isPlaced,
    virtual,
    isReversible,
    more: more && !isIgnored(more) ? more : undefined,
    back: isReversible ? back : undefined,
    // A button that stands beside others is more often "Next" than "Load more".
    mayLoseRows: !isReversible && (memory.replacesRows ?? controls.length > 0),
  };

  const isSure = counted.length === look.records.length && !look.isFolded && !look.isUnsure;
  const byAria =
    look.ariaTotal !== undefined && look.ariaTotal >= window.end && isSure
      ? look.ariaTotal
      : undefined;
  if (byAria === window.end && isPlaced) return { ...known, total: byAria };
  const open = { ...known, total: byAria === Infinity ? undefined : byAria };
  if (more) return { ...open, onward: known.more && { by: 'more', place: window.end } };
  const scrolled = memory.end?.mark === window.mark ? memory.end : undefined;
  if (virtual?.hasMore && !scrolled)
    return { ...open, onward: { by: 'scroller', place: window.end } };

  const isTurned = Boolean(button ?? back ?? walked);
  const last = counted.at(-1)?.elements.at(-1);
  const isSaidToGoOn = byAria !== undefined || Number(setting.inputs.toolTotal?.()) > window.end;
  const mayLoadMore =
    memory.isEndless || around.after.isLoading || (isSaidToGoOn && !controls.length);
  const isInView = !last || isTurned || (!mayLoadMore && isEndInView(setting.element, last));
  if (!isInView && !scrolled && !hasOwnPager)
    return { ...open, onward: { by: 'end', place: window.end } };

  const hasControls =
    !isTurned &&
    (controls.some((each) => !isDisabled(each, 'button')) ||
      (hasOwnPager && !controls.length && counted.length > 0));
  const isEndSeen = (scrolled?.isSeen ?? isInView) && !hasControls && !around.after.isLoading;
  return isEndSeen && isSure && isPlaced && open.total === undefined
    ? { ...open, total: window.end }
    : open;
}

/** Beside controls that may turn pages, the rows are the first ones only if nothing leads back from them. */
function startsAtFirst(
  rows: readonly Row[],
  controls: readonly HTMLElement[],
  more: HTMLElement | undefined,
  memory: ListMemory,
): boolean {
  const isEnabled = (control: HTMLElement): boolean => !isDisabled(control, 'button');
  if (!rows.length || !(more || controls.some(isEnabled))) return true;
  const [first] = controls;
  const isFirst =
    first && (!more || more.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_PRECEDING);
  if (isFirst && (more || controls.length > 1)) return !isEnabled(first);
  const wasTurned = memory.textBeforeClicks?.includes(rawText(rows[0])) === false;
  return !wasTurned && !/=[1-9]/.test(location.search + location.hash);
}
