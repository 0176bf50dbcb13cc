import { Listeners } from 'ngx-model-context/internal/util';
import type { FormButtons } from '../form-buttons';
import type { FormView } from '../form-view';
import { Journal } from '../journal/journal';
import type { UserInput } from '../journal/user-input';
import type { Field } from '../models/field';
import type { AgentsPart, ServedForm } from '../served-form';
import type { SessionSetting } from '../session-setting';
import { allSlots } from '../survey/slot';
import { Marks } from './marks';

/** A served form from its first call on, with what agents have left in it. */
export class CalledForm implements AgentsPart {
  readonly element: HTMLElement;
  readonly view: FormView;
  readonly setting: SessionSetting;
  readonly buttons: FormButtons;
  readonly input: UserInput;
  readonly journal: Journal;
  readonly marks: Marks;
  /** Whether a call is under way, which then decides what counts as a submit. */
  isInCall = false;
  /** The fields that the last submit's errors were on. */
  rejectedFields: readonly Field[] = [];
  /** What calls have set up, and that lasts for as long as the agents' values do. */
  readonly whileUnsaved: Listeners;

  constructor(private readonly served: ServedForm) {
    this.element = served.element;
    this.view = served.view;
    this.setting = served.setting;
    this.buttons = served.buttons;
    this.input = served.input;
    this.journal = new Journal(served.log);
    this.marks = new Marks(this.element, this.journal, this.buttons, this.setting.state.active);
    this.whileUnsaved = new Listeners(this.view.zone);
  }

  unsavedSince(): number {
    return this.served.unsavedSince();
  }

  warnOfSaveButton(): void {
    this.served.warnOfSaveButton();
  }

  /** Brings the journal up to date, and gives the time that later edits have. */
  now(): number {
    this.input.recordGesture();
    this.journal.see(allSlots(this.view.root));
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
    this.marks.show('cancelled');
  }

  rendered(): void {
    if (this.whileUnsaved.isOn) this.marks.show();
  }
}

export function calledForm(served: ServedForm): CalledForm {
  return (served.agentsPart ??= new CalledForm(served)) as CalledForm;
}
