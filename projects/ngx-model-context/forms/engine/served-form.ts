import { PAGE_FORMS, type PageForm } from 'ngx-model-context/internal/page';
import type { Field } from '../models/field';
import type { FormView } from './form-view';
import { elementsOf, Listeners } from './listeners';
import type { SessionSetting } from './session-setting';
import { AgentValues } from './submit/agent-values';
import { BUTTON, FormButtons } from './submit/buttons';
import { secretTexts, unofferedTexts } from './submit/withheld';
import { allSlots, type Slot } from './survey/slot';
import { UserEdits } from './user/user-edits';
import { UserInput } from './user/user-input';

/** One form under a directive, and what is known of it from one call to the next. */
export class ServedForm implements PageForm {
  readonly element: HTMLFormElement;
  readonly buttons: FormButtons;
  readonly input: UserInput;
  readonly edits = new UserEdits(() => this.input.takeEdited());
  readonly agentValues: AgentValues;
  /** The fields that the last submit's errors were on. */
  rejectedFields: readonly Field[] = [];
  /** It outlives its call, since the agent's values do. */
  recordWatch: { stop(): void } | undefined;
  private readonly listeners = new Listeners();

  constructor(
    readonly view: FormView,
    readonly setting: SessionSetting,
    readonly warn: (message: string) => void,
  ) {
    const { element, directive, state } = setting;
    this.element = element;
    this.buttons = new FormButtons(element, directive.toolname, () => view.root?.elements ?? []);
    this.agentValues = new AgentValues(view, this.buttons, state.active);
    this.input = view.outsideZone(() => new UserInput(view, () => this.edits.now()));
    view.outsideZone(() => this.listen());
    PAGE_FORMS.add(this);
  }

  hasUnsavedTyping(): boolean {
    return this.unsavedEntries().length > 0;
  }

  /** The fields and lists that hold what the user has entered and not saved. */
  unsavedEntries(): Slot[] {
    const { root, model } = this.view;
    if (!root || model.isUntouched()) return [];
    // A form that shows errors since its submit was not saved.
    const wasRefused = model.isInvalid();
    return allSlots(root).filter((slot) =>
      wasRefused ? this.edits.holdsEntry(slot.field) : this.edits.isUnsubmitted(slot),
    );
  }

  unofferedTexts(): string[] {
    const { root } = this.view;
    return root ? [...unofferedTexts(root), ...secretTexts(root, this.element)] : [];
  }

  /** Runs work that fires input events, which must not be taken for the user's. */
  async write<T>(work: () => Promise<T>): Promise<T> {
    this.edits.now();
    this.input.writers++;
    try {
      return await work();
    } finally {
      this.input.writers--;
    }
  }

  /** Commits what the user has typed, and lets a retry reach the action again. */
  commit(): void {
    const { model, root } = this.view;
    const slots = allSlots(root);
    const fieldsOf = (some: Slot[]): Field[] => some.map(({ field }) => field);
    const rejected = fieldsOf(slots).filter((field) => this.rejectedFields.includes(field));
    this.rejectedFields = [];
    this.view.inZone(() => {
      // In the field where the user is typing, "12." would be written back as "12".
      model.commit(fieldsOf(slots.filter((slot) => this.input.isTypingIn(slot))));
      model.forgetErrors(rejected);
    });
  }

  submitted(): void {
    this.input.endGesture();
    this.edits.submitted();
    this.agentValues.forget();
  }

  close(): void {
    PAGE_FORMS.delete(this);
    this.listeners.stop();
    this.input.close();
    this.recordWatch?.stop();
    this.agentValues.forget();
    this.view.close();
  }

  /** The user may submit with no call under way. */
  private listen(): void {
    const { element, buttons, view } = this;
    const attempted = (): void => {
      this.input.endGesture();
      if (!this.agentValues.isInCall && !view.model.isInvalid()) this.submitted();
    };
    this.listeners.on(element, ['submit'], attempted);
    this.listeners.on(element, ['reset'], () => this.input.endGesture());
    this.listeners.on(element.ownerDocument, ['click'], (click) => {
      const path = elementsOf(click);
      if (!path.some((each) => each.matches(`${BUTTON}, [toolsubmit]`))) return;
      const save = buttons.save()?.element;
      if (save && path.includes(save) && !buttons.submits(save)) attempted();
    });
  }
}
