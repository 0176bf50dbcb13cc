import type { DialogReport } from 'ngx-model-context/internal/see/reading';
import type { CallRecord, PageState } from './call-record';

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
