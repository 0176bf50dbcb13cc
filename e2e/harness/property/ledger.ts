import { assert, assertArrived, assertDiscreet } from './claims';

/** What really happened while a call had the form. */
export interface CallRecord {
  readonly input: any;
  readonly posts: boolean;
  /** What the app saved. */
  readonly saves: { value: any; isValid: boolean; isRefused: boolean }[];
  /** The paths that the user edited before the first save. */
  readonly edited: Set<string>;
  sawNavigation: boolean;
  /** Its answer said that the save failed. */
  hasFailed?: boolean;
}

const NOT_SAVED = [
  'cancelled',
  'awaiting_user',
  'invalid_input',
  'invalid_form',
  'not_writable',
  'incomplete',
  'busy',
];

/** Books each save of the app's to the call that had the form, and holds the answers against that. */
export class Ledger {
  /** The call that has filled the form, until it is cancelled or has its outcome. */
  current: CallRecord | undefined;

  /** The steps and the answers so far, to show with a failure. */
  readonly story: string[] = [];

  constructor(private readonly tally: Record<string, number>) {}

  saved(save: CallRecord['saves'][number]) {
    this.current?.saves.push(save);
  }

  /** A second press of the user's, before the first has been answered, is a save of their own. */
  pressed() {
    if (this.current?.saves.length) this.current = undefined;
  }

  edited(path: string) {
    if (!this.current?.saves.length) this.current?.edited.add(path);
  }

  navigated() {
    if (this.current && !this.current.saves.length) this.current.sawNavigation = true;
  }

  judge(answer: any, call: CallRecord, prefix = '') {
    const outcome = answer.code ?? answer.status;
    this.story.push(`  ${prefix}${outcome} ${JSON.stringify(answer.restored ?? [])}`);
    this.tally[prefix + outcome] = (this.tally[prefix + outcome] ?? 0) + 1;
    if (outcome !== 'awaiting_user' && this.current === call) this.current = undefined;
    const evidence = { answer, ...call };
    assertDiscreet(answer);
    assert(!/^(failed|rejected)/.test(outcome), 'no call fails unexpectedly', evidence);

    call.hasFailed = ['submit_failed', 'request_failed'].includes(outcome);
    if (answer.ok || call.hasFailed) {
      assert(call.saves.length === 1, 'a reported submit was saved, once', evidence);
      assert(call.saves[0].isValid, 'a reported submit was of a valid form', evidence);
      if (call.posts)
        assert(
          call.saves[0].isRefused === !answer.ok,
          'a failed request is told, and no other',
          evidence,
        );
      assert(!call.sawNavigation, 'a call belongs to one record', evidence);
      assertArrived(call.input, call.saves[0].value, call.edited);
    } else if (NOT_SAVED.includes(outcome) && !answer.pressed) {
      assert(!call.saves.length, 'what was saved is never called unsaved', evidence);
    }
    if (outcome === 'handed_over') assert(answer.page, 'no success is bare', evidence);
    for (const value of Object.values(answer.changedByUser ?? {})) {
      assert(!/^agent/.test(`${value}`), "an agent's value is not called the user's", evidence);
    }
  }
}
