import type { DialogReport } from 'ngx-model-context/internal/see/reading';
import type { CallRecord, PageState } from './call-record';
import { showsOf } from './shows';

/**
 * The one place where the `page` of a submit's or a press's answer is made. There is none for a tool
 * that other origins may call. `closed` is a dialog that the agent has to know of, and that has gone.
 */
export async function describePage(
  record: CallRecord,
  closed?: DialogReport,
): Promise<PageState | undefined> {
  if (record.call.isExposed) return undefined;
  const page = record.page();
  return closed && !page.dialog ? { ...page, dialog: { ...closed, closed: true } } : page;
}

/** For a press that has opened another page, or a dialog with tools: what an agent can do and read there. */
export async function describeOpened(
  record: CallRecord,
  page: PageState,
): Promise<object | undefined> {
  const { call, events } = record;
  const among =
    page.dialog && !page.dialog.closed && 'tools' in page.dialog ? page.dialog.tools : undefined;
  if (
    events.isLeaving ||
    call.signal.aborted ||
    !(among ?? (record.hasNewPath && !record.opened()))
  )
    return undefined;
  const shows = record.isLoading ? undefined : await showsOf(call, { among });
  return { tools: among ?? call.toolNames(), ...(shows && { shows }) };
}
