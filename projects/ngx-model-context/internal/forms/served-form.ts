import { type FieldReport, type FormPart, PAGE_PARTS } from 'ngx-model-context/internal/see';
import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import { FormButtons } from './form-buttons';
import type { FormView } from './form-view';
import { EditLog } from './journal/edit-log';
import { UserInput } from './journal/user-input';
import type { SessionSetting } from './session-setting';
import { reportFields } from './survey/report';
import { allSlots } from './survey/slot';
import { secretTexts, unofferedTexts } from './survey/withheld';

/** What calls add to a served form. Its code loads with the first one. */
export interface AgentsPart {
  readonly isInCall: boolean;
  /** From then on a dirty field may be an agent's doing. */
  readonly hasFilled: boolean;
  saved(time: number): void;
  forget(): void;
  rendered(): void;
}

/** One form under a directive, and what is known of it before any call. */
export class ServedForm implements FormPart {
  readonly element: HTMLElement;
  readonly buttons: FormButtons;
  readonly log = new EditLog();
  readonly input: UserInput;
  agentsPart: AgentsPart | undefined;
  private readonly listeners: Listeners;

  constructor(
    readonly view: FormView,
    readonly setting: SessionSetting,
    readonly warn: (message: string) => void,
  ) {
    const { element, directive } = setting;
    this.element = element;
    this.buttons = new FormButtons(element, {
      toolName: directive.toolname,
      controls: () => view.root?.elements ?? [],
      sections: () => view.survey.layout.sections,
    });
    this.input = new UserInput(view, this.log);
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

  holdsUsersEntries(isSeenOnly?: boolean): boolean {
    if (!this.view.root) return false;
    if (this.setting.directive.toolAutosave()) return false;
    const since = this.unsavedSince();
    this.input.recordGesture();
    const slots = allSlots(this.view.root);
    if (!this.agentsPart?.hasFilled) this.log.adoptDirty(slots);
    return slots.some((slot) => this.log.holdsUsers(slot, since, isSeenOnly));
  }

  isTyping(): boolean {
    return this.input.isTyping();
  }

  /** The time from which the user's entries count as unsaved. */
  unsavedSince(): number {
    const { view } = this;
    // A form that shows errors since its submit was not saved.
    return view.isUntouched() ? Infinity : view.isInvalid() ? 0 : this.log.savedAt;
  }

  unofferedTexts(): string[] {
    const { root } = this.view;
    return root ? [...unofferedTexts(root), ...secretTexts(root, this.element)] : [];
  }

  secretTexts(): string[] {
    const { root } = this.view;
    return root ? [...unofferedTexts(root, 'reserved'), ...secretTexts(root, this.element)] : [];
  }

  close(): void {
    PAGE_PARTS.delete(this);
    this.listeners.stop();
    this.input.close();
    this.agentsPart?.forget();
    this.view.close();
  }

  /** The user may submit with no call under way. */
  private listen(): void {
    const { element, buttons, view } = this;
    const attempted = (): void => {
      this.input.endGesture();
      if (!this.agentsPart?.isInCall && !view.isInvalid())
        (this.agentsPart ?? this.log).saved(this.log.mark());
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
