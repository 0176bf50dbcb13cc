import {
  ApplicationRef,
  booleanAttribute,
  Directive,
  ElementRef,
  inject,
  input,
  type OnChanges,
  type OnDestroy,
} from '@angular/core';
import { ModelContextService, type ToolAnnotations } from 'ngx-model-context';
import { HostConnection } from 'ngx-model-context/internal';
import { type ButtonLink, loadButtons } from 'ngx-model-context/internal/buttons';

/**
 * Offers a button to agents while it is rendered. A call clicks it, if a person could.
 * On a menu's entry, `toolConfirm` needs no other attribute.
 * Buttons that share a name, each with a `toolItem`, are one tool with the parameter `item`.
 */
@Directive({
  selector: 'button[toolname], a[toolname], [toolButton][toolname], [toolConfirm]:not([toolname])',
})
export class ButtonTool implements OnChanges, OnDestroy {
  /** The tool's name. While it is empty there is no tool. */
  readonly toolname = input<string | null>();
  /** What a click does. While it is empty there is no tool. */
  readonly tooldescription = input<string | null>();
  /** A name for people. */
  readonly toolTitle = input<string | null>();
  /** Hints about what a click does. */
  readonly toolAnnotations = input<ToolAnnotations | null>();
  /** A question that the user must agree to before an agent's click. It should name the record. */
  readonly toolConfirm = input<string | null>();
  /** What tells this button from the others of its name, such as its row's title. */
  readonly toolItem = input<string | number | null>();
  /** The button opens a menu, and the tool presses the entry that `action` names. */
  readonly toolMenu = input(false, { transform: booleanAttribute });
  /** While it is true, a call answers `busy`. */
  readonly toolBusy = input(false, { transform: booleanAttribute });

  private link: ButtonLink | undefined;
  private isDestroyed = false;

  constructor() {
    const element: HTMLElement = inject(ElementRef).nativeElement;
    // Browsers and Lighthouse would take them for the parts of a declarative tool.
    element.removeAttribute('toolname');
    element.removeAttribute('tooldescription');

    const connection = inject(HostConnection);
    const app = {
      connection,
      service: inject(ModelContextService),
      root: inject(ApplicationRef).injector,
    };
    connection.load(
      loadButtons,
      (buttons) => {
        if (!this.isDestroyed) this.link = buttons?.linkButton({ inputs: this, element }, app);
      },
      // It has no status to set, and asks only to be tried again.
      () => undefined,
    );
  }

  ngOnChanges(): void {
    this.link?.update();
  }

  ngOnDestroy(): void {
    this.isDestroyed = true;
    this.link?.close();
  }
}
