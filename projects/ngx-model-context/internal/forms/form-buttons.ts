import {
  BUTTON,
  DIALOG,
  findAll,
  FORM_TOOL,
  labelOf,
  IGNORE_ATTRIBUTE,
  isIgnored,
  isInReach,
  PAGE_PARTS,
} from 'ngx-model-context/internal/see';
import type { Sections } from './layout/sections';

const PRESSED = `${BUTTON}, [toolsubmit]`;
const NEVER_SAVES = `[tooladd], [toolremove], [toolnext], [role=tab], [role=option], [role=listbox], [role=menu], [${IGNORE_ATTRIBUTE}]`;
/** The inputs in which Enter submits a form that has no submit button and only one of them. */
const SUBMITS_ON_ENTER =
  /^(text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;

/** The button that saves a form. */
export interface SaveButton {
  readonly element: HTMLElement;
  /** False where an untyped button stands before it: either of the two may be Delete. */
  readonly isCertain: boolean;
}

interface Setting {
  toolName(): unknown;
  /** The elements of its fields. */
  controls(): readonly HTMLElement[];
  sections(): Sections | undefined;
}

/** Tells a form's buttons apart. The form may be any element. */
export class FormButtons {
  private last: HTMLElement | undefined;

  constructor(
    private readonly form: HTMLElement,
    private readonly setting: Setting,
  ) {}

  /** The one marked `toolSubmit`, else the first `type="submit"`, else the first untyped one. */
  save(): SaveButton | undefined {
    const marked = this.marked();
    if (marked) return { element: marked, isCertain: true };
    const submitting = this.all(BUTTON).filter(
      (each) =>
        submitsForm(each) === this.form &&
        !each.closest(NEVER_SAVES) &&
        (each.hasAttribute('type') || !this.isInControl(each)),
    );
    const element = submitting.find((each) => each.hasAttribute('type')) ?? submitting[0];
    return element && { element, isCertain: element === submitting[0] };
  }

  /** The save button, also if it has gone with a section that closed. */
  lastSave(): HTMLElement | undefined {
    this.last = this.save()?.element ?? this.last;
    if (this.last) this.setting.sections()?.remember(this.last);
    return this.last;
  }

  /** Whether a submit event on that target is this form's. */
  isSubmittedBy(target: unknown): boolean {
    const marked = target === this.form ? undefined : this.marked();
    return target === this.form || (Boolean(target && marked) && target === submitsForm(marked!));
  }

  /** Whether pressing it makes the browser fire the form's submit event. */
  submits(button: Element): boolean {
    return this.isSubmittedBy(submitsForm(button));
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

  /** Whether a form with no save button may be submitted without one. */
  maySubmitDirectly(): boolean {
    const inputs = this.all('input') as HTMLInputElement[];
    const fields = inputs.filter(
      ({ form, type }) => form === this.form && SUBMITS_ON_ENTER.test(type),
    );
    return (
      this.form.localName === 'form' &&
      (fields.length === 1 || !this.actions().some((each) => this.owns(each)))
    );
  }

  /** The buttons in the form, its dialog or its component that might save from their click. */
  candidates(): HTMLElement[] {
    const scope = this.form.closest(DIALOG) ?? componentOf(this.form);
    return this.actions().filter(
      (each) => this.owns(each) || (scope?.contains(each) && !each.closest(`form, ${FORM_TOOL}`)),
    );
  }

  /** Whether a `toolSubmit` with no value would serve this form from there. */
  servesBare(button: Element): boolean {
    return this.owns(button) || this.isInOwnDialog(button);
  }

  private marked(): HTMLElement | undefined {
    const marked = this.all('[toolsubmit]').filter((each) => {
      // The tabs of one dialog may be forms of their own, and share its button.
      const names = each.getAttribute('toolsubmit')!.match(/[^\s,]+/g) as unknown[] | null;
      const isMine = names ? names.includes(this.setting.toolName()) : this.servesBare(each);
      return isMine && !isIgnored(each);
    });
    const host =
      marked.length > 1 ? (marked.find(isInReach) ?? marked[0]) : (marked.at(0) ?? this.labelled());
    // A kit's button component holds the real one.
    return (host?.matches(BUTTON) ? null : host?.querySelector<HTMLElement>(BUTTON)) ?? host;
  }

  /** The one button that `toolSubmitLabel` names, in the form's own dialog. */
  private labelled(): HTMLElement | undefined {
    // ng-zorro puts a space between two Chinese characters.
    const fold = (text: string): string => text.replace(/\s/g, '').toLowerCase();
    const label = fold(this.form.getAttribute('toolsubmitlabel') ?? '');
    if (!label) return undefined;
    const dialog = this.form.closest(DIALOG);
    const named = findAll(dialog ?? this.form, BUTTON).filter(
      (each) => each.closest(DIALOG) === dialog && fold(labelOf(each)) === label,
    );
    return named.length === 1 ? named[0] : undefined;
  }

  /** Whether it is in the frame of a dialog whose only form tool this is. */
  private isInOwnDialog(button: Element): boolean {
    const dialog = this.form.closest(DIALOG);
    if (!dialog || button.closest(DIALOG) !== dialog) return false;
    const forms = [...PAGE_PARTS].filter(
      (part) =>
        part.holdsUsersEntries && part.toolNames()[0] && part.element.closest(DIALOG) === dialog,
    );
    return forms.every(({ element }) => element === this.form);
  }

  /** Whether it is the form's, or an action of the dialog that the form is in. */
  private isNear(button: Element): boolean {
    return this.owns(button) || Boolean(this.form.closest(DIALOG)?.contains(button));
  }

  /** A date picker's calendar button stands beside its input, and is known by its popup. */
  isOfControl(button: Element): boolean {
    const opensSomething = '[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded]';
    return (
      button.matches(opensSomething) ||
      button.closest(NEVER_SAVES) !== null ||
      this.isInControl(button)
    );
  }

  private isInControl(button: Element): boolean {
    return this.setting.controls().some((control) => control.contains(button));
  }

  private actions(): HTMLElement[] {
    return this.all(BUTTON).filter(
      (each) => !each.matches('[type=reset]') && !this.isOfControl(each),
    );
  }

  /** What is in a form tool inside this one is that one's. */
  private owns(element: Element): boolean {
    const nearest = element.closest(FORM_TOOL);
    if (nearest && nearest !== this.form && this.form.contains(nearest)) return false;
    return (
      (element as HTMLButtonElement).form === this.form ||
      this.form.contains(element) ||
      !element.isConnected
    );
  }

  /** Not `form.elements`, which leaves out image buttons and which a control's name can shadow. */
  private all(selector: string): HTMLElement[] {
    const roots = new Set([this.form.getRootNode() as ParentNode, this.form.ownerDocument]);
    const detached = this.setting.sections()?.detached ?? [];
    return [
      ...[...roots, ...detached].flatMap((root) =>
        Array.from(root.querySelectorAll<HTMLElement>(selector)),
      ),
      ...(detached.filter((root) => root.matches(selector)) as HTMLElement[]),
    ];
  }
}

function submitsForm(button: Element): HTMLFormElement | null {
  const { form, type } = button as HTMLButtonElement;
  return ['submit', 'image'].includes(type) ? form : null;
}

function componentOf({ parentElement: parent }: Element): Element | null {
  return !parent || parent.localName.includes('-') ? parent : componentOf(parent);
}
