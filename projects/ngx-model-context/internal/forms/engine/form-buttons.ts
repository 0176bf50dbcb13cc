import { BUTTON, DIALOG, isInReach } from 'ngx-model-context/internal/page';

const PRESSED = `${BUTTON}, [toolsubmit]`;
/** The inputs in which Enter submits a form that has no submit button and only one of them. */
const SUBMITS_ON_ENTER =
  /^(text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;

export const MARK_SAVE_BUTTON =
  'it is not known which button saves. Mark that one with toolSubmit.';

/** The button that saves a form. */
export interface SaveButton {
  readonly element: HTMLElement;
  /** False where an untyped button stands before it: either of the two may be Delete. */
  readonly isCertain: boolean;
}

/** Tells a form's buttons apart. `controls` are the elements of its fields. */
export class FormButtons {
  constructor(
    private readonly form: HTMLElement,
    private readonly toolName: () => unknown,
    private readonly controls: () => readonly HTMLElement[],
  ) {}

  /** The one marked `toolSubmit`, else the first `type="submit"`, else the first untyped one. */
  save(): SaveButton | undefined {
    const marked = this.all('[toolsubmit]').filter((each) => {
      const name = each.getAttribute('toolsubmit');
      return name ? name === this.toolName() : this.owns(each);
    });
    if (marked.length) {
      // A kit's button component holds the real one.
      const host = marked.find(isInReach) ?? marked[0];
      const inner = host.matches(BUTTON) ? null : host.querySelector<HTMLElement>(BUTTON);
      return { element: inner ?? host, isCertain: true };
    }
    const submitting = this.all(BUTTON).filter(
      (each) => this.submits(each) && (each.hasAttribute('type') || !this.isInControl(each)),
    );
    const element = submitting.find((each) => each.hasAttribute('type')) ?? submitting[0];
    return element && { element, isCertain: element === submitting[0] };
  }

  /** Whether pressing it makes the browser fire the form's submit event. */
  submits(button: Element): boolean {
    const { form, type } = button as HTMLButtonElement;
    return form === this.form && ['submit', 'image'].includes(type);
  }

  /** The save button, if a click with this path is on it. */
  savePressedIn(path: readonly Element[]): HTMLElement | undefined {
    const save = path.some((each) => each.matches(PRESSED)) ? this.save()?.element : undefined;
    return save && path.includes(save) ? save : undefined;
  }

  /** Any other button that such a click is on, if it may bear on the form. */
  otherPressedIn(path: readonly Element[]): Element | undefined {
    const button = path.find((each) => each.matches(PRESSED));
    if (!button || this.isOfControl(button)) return undefined;
    return this.save() && !this.isNear(button) ? undefined : button;
  }

  /** Whether it is the form's, or an action of the dialog that the form is in. */
  private isNear(button: Element): boolean {
    return this.owns(button) || Boolean(this.form.closest(DIALOG)?.contains(button));
  }

  /** A date picker's calendar button stands beside its input, and is known by its popup. */
  private isOfControl(button: Element): boolean {
    return button.matches('[aria-haspopup]:not([aria-haspopup=false])') || this.isInControl(button);
  }

  /** Whether a form with no save button may be submitted without one. */
  maySubmitDirectly(): boolean {
    const inputs = this.all('input') as HTMLInputElement[];
    const fields = inputs.filter(
      ({ form, type }) => form === this.form && SUBMITS_ON_ENTER.test(type),
    );
    return fields.length === 1 || !this.actions().some((each) => this.owns(each));
  }

  /** Whether the form, its dialog or its component has a button that might save from its click. */
  hasActions(): boolean {
    const scope = this.form.closest(DIALOG) ?? componentOf(this.form);
    return this.actions().some(
      (each) => this.owns(each) || (scope?.contains(each) && !each.closest('form')),
    );
  }

  private isInControl(button: Element): boolean {
    return this.controls().some((control) => control.contains(button));
  }

  private actions(): HTMLElement[] {
    return this.all(BUTTON).filter(
      (each) => !each.matches('[type=reset]') && !this.isOfControl(each),
    );
  }

  private owns(element: Element): boolean {
    return (element as HTMLButtonElement).form === this.form || this.form.contains(element);
  }

  /** Not `form.elements`, which leaves out image buttons and which a control's name can shadow. */
  private all(selector: string): HTMLElement[] {
    const roots = new Set([this.form.getRootNode() as ParentNode, this.form.ownerDocument]);
    return [...roots].flatMap((root) => Array.from(root.querySelectorAll<HTMLElement>(selector)));
  }
}

function componentOf({ parentElement: parent }: Element): Element | null {
  return !parent || parent.localName.includes('-') ? parent : componentOf(parent);
}
