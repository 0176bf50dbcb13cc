import { type FieldReport, type FormPart, PAGE_PARTS } from 'ngx-model-context/internal/see';
import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import { saveAdvice } from './advice';
import { FormButtons } from './form-buttons';
import type { FormView } from './form-view';
import { Journal } from './journal/journal';
import { Marks } from './journal/marks';
import { UserInput } from './journal/user-input';
import type { Field } from './models/field';
import type { SessionSetting } from './session-setting';
import { reportFields } from './survey/report';
import { allSlots } from './survey/slot';
import { secretTexts, unofferedTexts } from './survey/withheld';

/** One form under a directive, and what is known of it from one call to the next. */
export class ServedForm implements FormPart {
  readonly element: HTMLElement;
  readonly buttons: FormButtons;
  readonly journal = new Journal();
  readonly input: UserInput;
  readonly marks: Marks;
  /** Whether a call is under way, which then decides what counts as a submit. */
  isInCall = false;
  /** The fields that the last submit's errors were on. */
  rejectedFields: readonly Field[] = [];
  /** What calls have set up, and that lasts for as long as the agents' values do. */
  readonly whileUnsaved: Listeners;
  private readonly listeners: Listeners;

  constructor(
    readonly view: FormView,
    readonly setting: SessionSetting,
    readonly warn: (message: string) => void,
  ) {
    const { element, directive, state } = setting;
    this.element = element;
    this.buttons = new FormButtons(element, {
      toolName: directive.toolname,
      controls: () => view.root?.elements ?? [],
      sections: () => view.survey.layout.sections,
    });
    this.marks = new Marks(element, this.journal, this.buttons, state.active);
    this.input = new UserInput(view, this.journal);
    this.whileUnsaved = new Listeners(view.zone);
    this.listeners = new Listeners(view.zone);
    this.listen();
    PAGE_PARTS.add(this);
  }

  toolNames(): (string | null | undefined)[] {
    const { directive } = this.setting;
    return [directive.toolname(), directive.toolRead()];
  }

  fields(): FieldReport[] {
    return this.view.root ? reportFields(this.view.root) : [];
  }

  holdsUsersEntries(): boolean {
    if (!this.view.root) return false;
    if (this.setting.directive.toolAutosave()) return false;
    const since = this.unsavedSince();
    this.input.recordGesture();
    return allSlots(this.view.root).some((slot) => this.journal.holdsUsers(slot, since));
  }

  isTyping(): boolean {
    return this.input.isTyping();
  }

  /** The time from which the user's entries count as unsaved. */
  unsavedSince(): number {
    const { view } = this;
    // A form that shows errors since its submit was not saved.
    return view.isUntouched() ? Infinity : view.isInvalid() ? 0 : this.journal.savedAt;
  }

  unofferedTexts(): string[] {
    const { root } = this.view;
    return root ? [...unofferedTexts(root), ...secretTexts(root, this.element)] : [];
  }

  secretTexts(): string[] {
    const { root } = this.view;
    return root ? [...unofferedTexts(root, 'reserved'), ...secretTexts(root, this.element)] : [];
  }

  /** Brings the journal up to date, and gives the time that later writes have. */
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

  warnOfSaveButton(): void {
    if (ngDevMode) this.warn(saveAdvice(this));
  }

  close(): void {
    PAGE_PARTS.delete(this);
    this.listeners.stop();
    this.input.close();
    this.forget();
    this.view.close();
  }

  /** The user may submit with no call under way. */
  private listen(): void {
    const { element, buttons, view } = this;
    const attempted = (): void => {
      this.input.endGesture();
      if (!this.isInCall && !view.isInvalid()) this.saved(this.journal.mark());
    };
    this.listeners.on(
      element.getRootNode(),
      ['submit'],
      ({ target }) => buttons.isSubmittedBy(target) && attempted(),
    );
    this.listeners.on(element, ['reset'], () => this.input.endGesture());
    this.listeners.on(element.ownerDocument, ['click'], (click) => {
      const save = buttons.savePressedIn(elementsOf(click));
      if (save && !buttons.submits(save)) attempted();
    });
  }
}
