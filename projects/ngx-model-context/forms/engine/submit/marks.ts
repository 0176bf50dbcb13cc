import { submitButtons } from './submit-buttons';

const FORM_CLASS = 'tool-form-active';
const BUTTON_CLASS = 'tool-submit-active';

/** Shows the user that an agent has filled the form. */
export class Marks {
  private button: HTMLElement | undefined;

  constructor(private readonly form: HTMLFormElement) {
    form.classList.add(FORM_CLASS);
    this.follow();
    // Within the frame, since it forces a layout. Users' unit tests run in jsdom, which cannot scroll.
    if ('scrollIntoView' in form)
      requestAnimationFrame(() => form.scrollIntoView({ block: 'nearest' }));
  }

  /** Moves the button's class, should a render have replaced the button. */
  follow(): void {
    if (this.button?.isConnected) return;
    const { all, enabled } = submitButtons(this.form);
    this.button = enabled ?? all[0];
    this.button?.classList.add(BUTTON_CLASS);
  }

  remove(): void {
    this.form.classList.remove(FORM_CLASS);
    this.button?.classList.remove(BUTTON_CLASS);
  }
}
