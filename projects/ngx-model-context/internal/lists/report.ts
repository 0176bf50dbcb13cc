import { isDisabled } from 'ngx-model-context/internal/see';
import { surroundingsOf } from './extent/surroundings';
import { windowOf } from './extent/window-of';
import { lookAt } from './list-look';
import { memoryOf } from './list-memory';
import { SERVED_LISTS } from './served-list';

/** What coverage asks of a list that has a tool. */
export interface ListReport {
  /** Whether it may have rows that no call can reach. */
  readonly isPartial: boolean;
  /** The controls after its rows whose work is not known. One of them may show more rows. */
  readonly controls: HTMLElement[];
}

/** It moves nothing on the page. */
export function reportList(element: Element): ListReport | undefined {
  const setting = [...SERVED_LISTS].find((list) => list.setting.element === element)?.setting;
  if (!setting) return undefined;
  const memory = memoryOf(setting);
  const { look, total, end, onward, paging } = windowOf(
    setting,
    lookAt(setting, memory.shapes),
    memory,
  );
  const { controls } = surroundingsOf(setting.element, look.possible).after;
  const enabled = controls.filter((each) => !isDisabled(each, 'button'));
  const goesOn =
    Boolean(paging) || (onward !== undefined && (onward.by !== 'end' || !enabled.length));
  return { isPartial: !goesOn && (total === undefined || total > end), controls: enabled };
}
