import { booleanAttribute, Directive, ElementRef, inject, Injector, input } from '@angular/core';
import { HostConnection } from 'ngx-model-context/internal';
import { loadContent } from 'ngx-model-context/internal/lists';

/** What the tools that read a page have in common. */
@Directive()
export abstract class ContentTool {
  /** The tool's name. While it is empty there is no tool. */
  readonly toolname = input<string | null>();
  /** What it shows. While it is empty there is no tool. */
  readonly tooldescription = input<string | null>();
  /** A name for people. */
  readonly toolTitle = input<string | null>();
  /** While it is true, a call waits, and then answers `busy`. */
  readonly toolBusy = input(false, { transform: booleanAttribute });

  /** For the library's own directives. */
  protected connect(kind: 'list' | 'text'): void {
    const element: HTMLElement = inject(ElementRef).nativeElement;
    // Browsers and Lighthouse would take them for the parts of a declarative tool.
    element.removeAttribute('toolname');
    element.removeAttribute('tooldescription');
    const connection = inject(HostConnection);
    const injector = inject(Injector);
    connection.load(
      loadContent,
      (content) => content?.serve(kind, { inputs: this, element, injector, connection }),
      // It has no status to set, and asks only to be tried again.
      () => undefined,
    );
  }
}
