import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import type { FormButtons } from '../form-buttons';
import type { FormView } from '../form-view';
import { saveAdvice } from '../advice';
import { restoreField } from '../fill/enter-value';
import { Journal } from '../journal/journal';
import type { UserInput } from '../journal/user-input';
import type { Field } from '../models/field';
import type { AgentsPart, ServedForm } from '../served-form';
import type { SessionSetting } from '../session-setting';
import { allSlots } from '../survey/slot';
import { Marks } from './marks';
import { RowHistories } from './row-history';

/** A served form from its first call on, with what agents have left in it. */
export class CalledForm implements AgentsPart {
  readonly element: HTMLElement;
  readonly view: FormView;
  readonly setting: SessionSetting;
  readonly buttons: FormButtons;
  readonly input: UserInput;
  readonly journal: Journal;
  readonly marks: Marks;
  readonly rows: RowHistories;
  hasFilled = false;
  /** Whether what happens to the rows right now is a call's doing. */
  isFilling = false;
  /** Whether a call is under way, which then decides what counts as a submit. */
  isInCall = false;
  /** The fields that the last submit's errors were on. */
  rejectedFields: readonly Field[] = [];
  /** What calls have set up, and that lasts for as long as the agents' values do. */
  readonly whileUnsaved: Listeners;
  private stopTimer: (() => void) | undefined;

  constructor(private readonly served: ServedForm) {
    this.element = served.element;
    this.view = served.view;
    this.setting = served.setting;
    this.buttons = served.buttons;
    this.input = served.input;
    this.journal = new Journal(served.log, (field, value) =>
      restoreField(field, value, {
        root: this.view.root,
        inZone: (work) => this.view.inZone(work),
      }),
    );
    this.rows = new RowHistories(this.journal);
    this.marks = new Marks(this.element, this.journal, this.buttons, this.setting.state.active);
    this.whileUnsaved = new Listeners(this.view.zone);
  }

  unsavedSince(): number {
    return this.served.unsavedSince();
  }

  warnOfSaveButton(): void {
    if (ngDevMode) this.served.warn(saveAdvice(this.served));
  }

  /** Brings the journal up to date, and gives the time that later edits have. */
  now(): number {
    this.input.recordGesture();
    const slots = allSlots(this.view.root);
    if (!this.hasFilled) this.journal.adoptDirty(slots);
    this.journal.see(slots);
    return this.journal.mark();
  }

  /** What was written before that time has been saved, as far as anybody can tell. */
  saved(time: number): void {
    this.journal.saved(time);
    this.forget();
  }

  /** There is nothing more to mark or to take back. */
  forget(): void {
    this.whileUnsaved.stop();
    this.journal.forgetAgents();
    this.rows.clear();
    this.marks.show('cancelled');
  }

  rendered(): void {
    if (!this.whileUnsaved.isOn || this.view.survey.isPaused) return;
    this.marks.show();
    // `ngModel` has its values only after the render.
    if (this.rows.all.length) this.stopTimer ??= this.view.clock.after(0, () => this.followRows());
  }

  /** Keeps track of the rows for as long as the agents' values last. */
  watchRows(): void {
    this.followRows();
    this.whileUnsaved.on(this.element, ['click'], (click) => {
      if (!click.isTrusted) return;
      this.followRows();
      this.rows.noteClick(elementsOf(click));
    });
  }

  /** Takes in what the user and the app have done to the lists. */
  followRows(): void {
    this.stopTimer?.();
    this.stopTimer = undefined;
    if (this.isFilling || !this.whileUnsaved.isOn) return;
    this.input.recordGesture();
    this.rows.follow(this.view.root);
  }
}

export function calledForm(served: ServedForm): CalledForm {
  return (served.agentsPart ??= new CalledForm(served)) as CalledForm;
}
