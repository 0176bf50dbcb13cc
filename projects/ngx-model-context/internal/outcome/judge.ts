import type { DialogAnswer, Evidence } from './evidence';

/** What came of a submit or a press that the app took. */
export type Judgement =
  /** The action returned errors, or the form shows some. */
  | 'formErrors'
  | 'thrown'
  | 'writeFailed'
  /** A response looks like a refusal, or one failed whose part in the call is not known. */
  | 'looksRefused'
  | 'stopped'
  | 'declined'
  /** The user did not agree, and the page sent something that may have been a save. */
  | 'declinedBesideWrite'
  /** A dialog went without the user's answer. */
  | 'unanswered'
  | 'pageError'
  | 'done';

export function judge(evidence: Evidence): Judgement {
  const { errors, thrown, writes, value, endedWell } = evidence;
  const failure = writes.type === 'failed' ? writes.failure : undefined;
  if (errors && (errors.areReturned || !failure?.reason)) return 'formErrors';
  // A failed request says more than the error that it caused, unless that was meant for the agent.
  const isForAgent = thrown?.code !== undefined && thrown.code !== 'outcome_unknown';
  if (thrown && (isForAgent || (!failure && thrown.status === undefined))) return 'thrown';
  if (thrown) return 'writeFailed';

  // An app that answers the agent has seen a bad status itself. It may not have looked at a body.
  const isOwnWord = endedWell === 'response';
  if (writes.type === 'failed' && (!isOwnWord || writes.failure.cause !== 'status'))
    return writes.hasUnknown && !failure?.reason ? 'looksRefused' : 'writeFailed';
  if (evidence.stopped) return 'stopped';
  if (value !== undefined) return 'done';
  if (writes.type === 'suspect') return 'looksRefused';
  if (writes.type === 'none' && evidence.strayStatus && !isOwnWord) return 'looksRefused';
  const isSaved = isAccepted(evidence) && evidence.formWent;
  return (
    refusalOf(evidence) ?? (evidence.hadError && !endedWell && !isSaved ? 'pageError' : 'done')
  );
}

/** Whether it wrote, and every write was accepted. What went before a question may have been a query. */
export function isAccepted({ writes, dialog, formWent }: Evidence): boolean {
  if (writes.type !== 'accepted' || (writes.hasForeignFailure && !formWent)) return false;
  if (!dialog) return true;
  // A page may load its list again whichever button was pressed.
  if (dialog.writesAfter.type === 'accepted' && !dialog.writesAfter.looksLikeQueries) return true;
  return isAnswered(dialog) && !dialog.isNotice ? writes.isSurelyWrite : true;
}

/** Whether a form that saves as it changes has taken its values, with nothing left to wait for. */
export function isApplied(evidence: Evidence): boolean {
  const isOpen = evidence.isLoading || evidence.hasNews;
  return !wasTurnedDown(evidence) && (isAccepted(evidence) || !isOpen);
}

/** Whether the app is known not to have saved all that it was given, or may well not have. */
export function wasTurnedDown(evidence: Evidence | undefined): 'request' | 'otherwise' | undefined {
  if (!evidence) return undefined;
  const judgement = judge(evidence);
  if (judgement === 'writeFailed' || judgement === 'looksRefused') return 'request';
  if (judgement === 'pageError') return undefined;
  if (judgement === 'thrown') {
    const code = evidence.thrown?.code;
    return code && code !== 'outcome_unknown' ? 'otherwise' : undefined;
  }
  // The user may well have pressed Cancel.
  const isUnsent =
    evidence.dialog && !isAccepted(evidence) && evidence.dialog.writesAfter.type === 'none';
  return judgement !== 'done' || isUnsent ? 'otherwise' : undefined;
}

/** Whether the user pressed one of its buttons, or set off a write from inside it. */
export function isAnswered({ label, closedBy, writesAfter }: DialogAnswer): boolean {
  return label !== undefined || (closedBy === 'inside' && writesAfter.type !== 'none');
}

/** A question such as "Send a copy too?" may be refused on the way to a save, or after one. */
function refusalOf({ wasDeclined, dialog, writes, formWent }: Evidence): Judgement | undefined {
  const isUnanswered = dialog && !isAnswered(dialog) && !dialog.isNotice;
  const isSurelySaved = writes.type === 'accepted' && writes.isSurelyWrite;
  if (wasDeclined && !formWent && !isSurelySaved)
    return writes.type === 'none' ? 'declined' : 'declinedBesideWrite';
  if (!isUnanswered) return undefined;

  const { writesBefore, closedBy, hadEndedWell } = dialog;
  const wasSaved =
    writesBefore.type === 'accepted' &&
    (writesBefore.isSurelyWrite || hadEndedWell || formWent || closedBy === 'itself');
  if (wasSaved) return undefined;
  if (writes.type !== 'none') return 'declinedBesideWrite';
  return closedBy === 'agent' || closedBy === 'itself' ? 'unanswered' : 'declined';
}
