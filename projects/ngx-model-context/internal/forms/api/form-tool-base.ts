import {
  booleanAttribute,
  Directive,
  ElementRef,
  EventEmitter,
  inject,
  Injector,
  input,
  type OnDestroy,
  Output,
  type Signal,
  signal,
} from '@angular/core';
import type { JsonSchema, ToolAnnotations, ToolStatus } from 'ngx-model-context';
import { HostConnection, stripFormAttributes } from 'ngx-model-context/internal';
import type { Engine, Session } from '../session-setting';
import type { AgentSubmitEvent } from './agent-submit-event';

/** What a form's `toolactivated` and `toolcancel` outputs emit. */
export interface FormToolEvent {
  readonly type: 'toolactivated' | 'toolcancel';
  readonly toolName: string;
}

/** What both directives have. All their behaviour is in an engine that loads with a host. */
@Directive()
export abstract class FormToolBase implements OnDestroy {
  /** The tool's name. While it is empty there is no tool. No two forms may share one. */
  readonly toolname = input<string | null>();
  /** What the form does. While it is empty there is no tool. */
  readonly tooldescription = input<string | null>();
  /** Submit once filled. Without it the user submits, and the call waits for that. */
  readonly toolautosubmit = input(false, { transform: booleanAttribute });
  /** The app saves each change by itself, so there is no review and no submit. */
  readonly toolAutosave = input(false, { transform: booleanAttribute });
  /** While it is true, as when the record is still loading, calls answer `busy`. */
  readonly toolBusy = input(false, { transform: booleanAttribute });
  /** Milliseconds to wait for the user, from `0` to `Infinity`, before `awaiting_user`. */
  readonly toolWait = input(45_000, { transform: (ms: unknown) => parseFloat(ms as string) });
  /** The name of a second, read-only tool that returns the offered values. */
  readonly toolRead = input<string | null>();
  /** A name for people. */
  readonly toolTitle = input<string | null>();
  /** Hints about what submitting does. */
  readonly toolAnnotations = input<ToolAnnotations | null>();
  /** Secure origins, besides the page's own, whose frames may call the form's tools. */
  readonly toolExposedTo = input<readonly string[] | null>();

  // `output()` would add 350 B to an app that has no other.
  /** An agent has filled this form. */
  @Output() readonly toolactivated = new EventEmitter<FormToolEvent>();
  /** An agent's call was called off before a submit. */
  @Output() readonly toolcancel = new EventEmitter<FormToolEvent>();

  private readonly state = {
    active: signal(false),
    status: signal<ToolStatus>('inactive'),
    inputSchema: signal<JsonSchema | undefined>(undefined),
  };
  private session: Session | undefined;

  /** Whether the form is marked as filled by an agent, and not yet submitted. */
  readonly active: Signal<boolean> = this.state.active.asReadonly();
  /** Where the tool stands. */
  readonly status: Signal<ToolStatus> = this.state.status.asReadonly();
  /** What agents are offered. It is `undefined` before the first render, and without WebMCP. */
  readonly inputSchema: Signal<JsonSchema | undefined> = this.state.inputSchema.asReadonly();

  /**
   * Calls off the agent's call and unmarks the form. The user's entries that it overwrote come back,
   * and its other values stay. After a submit it is late.
   */
  cancel(): void {
    this.session?.cancel();
  }

  /**
   * Cancels the call and takes back the agent's unsubmitted values, in the fields that still hold
   * them. After a submit, a reset or a move to another record there is nothing to undo.
   */
  undo(): void {
    this.session?.undo();
  }

  /** Ends a waiting call. Angular calls it while the outputs can still emit. */
  ngOnDestroy(): void {
    this.session?.close();
  }

  /** For the library's own directives. */
  protected connect(loadEngine: () => Promise<unknown>, handed: object): void {
    const connection = inject(HostConnection);
    const element: HTMLElement = inject(ElementRef).nativeElement;
    // A host binding would be too late in a routed component.
    stripFormAttributes(element);
    // Chromium puts `respondWith` on a person's submit too, where it throws. This hides it.
    const disarm = (event: Event): void => {
      if (!(event as AgentSubmitEvent).agentInvoked && !Object.hasOwn(event, 'respondWith')) {
        Object.defineProperty(event, 'respondWith', { configurable: true });
      }
    };
    element.addEventListener('submit', disarm, true);
    // "Show password" may be pressed before the engine has loaded.
    const records: MutationRecord[] = [];
    const observer = connection.host && new MutationObserver((more) => records.push(...more));
    observer?.observe(element, {
      subtree: true,
      childList: true,
      attributeFilter: ['type'],
      attributeOldValue: true,
    });
    const setting = {
      directive: this,
      state: this.state,
      element,
      injector: inject(Injector),
      connection,
      early: { observer, records },
    };
    connection.load(
      loadEngine,
      (engine) => {
        if (!engine) observer?.disconnect();
        this.session = (engine as Engine | undefined)?.serve(setting, handed);
      },
      () => this.state.status.set('failed'),
    );
  }
}
