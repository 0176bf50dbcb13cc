import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { outOfReach } from 'ngx-model-context/internal/act';
import { partOf } from 'ngx-model-context/internal/kits/controls';
import { type Interruption, isBusy, refuseRepeat } from 'ngx-model-context/internal/outcome';
import { findAll, isDisplayed } from 'ngx-model-context/internal/see';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { check } from '../plan/check';
import type { ServedForm } from '../served-form';
import { type CalledForm, calledForm } from './called-form';
import { readValues } from '../survey/read-values';
import { Autosave } from './autosave';
import { choiceLabels } from './choice-labels';
import { FormFill, requireFieldsFree } from './fill-form';
import { FormCall } from './form-call';
import { mayLackRecord } from './readiness';
import { restoreUsersEntries } from './take-back';

const SPINNER = '[aria-busy=true], [role=progressbar], progress:not([value])';

type Started = Pick<FormCall, 'action' | 'fill' | 'interrupt'>;

/** Lets calls at a directive's form, one at a time. */
export class FormCalls {
  private current: Started | undefined;

  constructor(private readonly served: () => ServedForm | undefined) {}

  /** It throws a failure for bad input, and then replaces no other call. */
  async prepareFill(sent: unknown, call: HandlerCall): Promise<PreparedCall> {
    await this.form()?.view.update(call);
    const form = this.freeForm(call);
    let started: Started | undefined;
    return {
      input: (await check(form.view.survey, withoutNotes(sent), call)).input,
      isSameTarget: () => this.form() === form,
      run: async (input, call) => {
        started = await this.start(form, input, call);
        return started.fill.withRequestsOnTheWay(await started.action.answer);
      },
      aborted: () => started?.action.abort(),
    };
  }

  prepareRead(input: unknown): PreparedCall {
    const form = this.form();
    return { input, isSameTarget: () => this.form() === form, run: (_, call) => this.read(call) };
  }

  interrupt(cause: Interruption): void {
    this.current?.interrupt(cause);
  }

  /** A call that has failed leaves its form marked, and that can be cancelled too. */
  cancel(): void {
    this.interrupt('user');
    const form = this.form();
    if (!form || form.isInCall) return;
    restoreUsersEntries(form);
    form.marks.show('cancelled');
  }

  private form(): CalledForm | undefined {
    const served = this.served();
    return served && calledForm(served);
  }

  private async start(form: CalledForm, input: unknown, call: HandlerCall): Promise<Started> {
    // An interceptor may have taken its time, or changed the input.
    await form.view.update(call, 'reported');
    if (this.freeForm(call) !== form) throw formGone(call);
    const plan = await check(form.view.survey, input, call);
    this.requireNoCall(call);
    if (this.form() !== form) throw formGone(call);
    call.signal.throwIfAborted();
    if (form.setting.directive.toolautosubmit()) refuseRepeat(call);
    this.interrupt('newer');
    if (form.setting.directive.toolAutosave()) {
      requireFieldsFree(form, plan, call);
      const fill = new FormFill(form, call, 'autosave');
      return (this.current = new Autosave(fill, plan, call));
    }
    const started = (this.current = new FormCall(form, call));
    void started.run(plan);
    return started;
  }

  private async read(call: HandlerCall): Promise<unknown> {
    await this.form()?.view.update(call);
    const form = this.usableForm(call);
    const { journal, view } = form;
    call.emit('toolactivated');
    journal.heard(form.now());
    const $unsaved = [...new Set(journal.unsavedByAgents().map(({ path }) => path.join('.')))];
    const $loadFailed = call.pageLoad().failedStatus;
    return {
      ...(readValues(view.root) as object),
      $labels: choiceLabels(view.root),
      ...($unsaved.length && { $unsaved }),
      $loadFailed,
    };
  }

  private freeForm(call: HandlerCall): CalledForm {
    this.requireNoCall(call);
    return this.usableForm(call);
  }

  private requireNoCall(call: HandlerCall): void {
    if (this.current && isBusy(this.current.action.state)) {
      const message = 'The form is serving another call. Try again when that has ended.';
      throw call.failure('busy', message);
    }
  }

  private usableForm(call: HandlerCall): CalledForm {
    const form = this.form();
    if (!form) throw formGone(call);
    const reason = isLoading(form, call) ? 'busy' : form.view.unavailable();
    if (reason === 'busy') {
      throw call.failure('busy', 'The form is loading or submitting. Try again in a moment.');
    }
    if (reason === 'hidden') {
      const message = 'The form is not shown to the user now, so it cannot be used.';
      throw outOfReach(form.element, message, call, { written: [] });
    }
    return form;
  }
}

/** An agent may send a record back as it was read. */
function withoutNotes(sent: unknown): unknown {
  return isPlainObject(sent) ? omit(sent, '$labels', '$unsaved', '$loadFailed') : sent;
}

/** A request that outlasts a wait may be a long poll. Only an empty form can be waiting for it. */
function isLoading(form: CalledForm, call: HandlerCall): boolean {
  const { directive } = form.setting;
  if (!form.view.root || directive.toolBusy() || call.pageLoad().state === 'loading') return true;
  if (!mayLackRecord(form, call)) return false;
  const { body } = form.element.ownerDocument;
  const isOfRecord =
    Boolean(directive.toolRead()) || (!call.pageLoad().hasData && hasRouteParams(form.element));
  return isOfRecord || findAll(body, SPINNER).some(isDisplayed);
}

/** Read from the outlet beside the page, since the router is not imported. */
function hasRouteParams(element: Element): boolean {
  const outlet = element.closest('router-outlet + *')?.previousElementSibling;
  const route =
    outlet && (partOf(outlet).input('activatedRoute') as { snapshot: { params: object } });
  return Object.keys(route?.snapshot.params ?? {}).length > 0;
}

function formGone(call: HandlerCall): unknown {
  return call.failure('cancelled', 'The form left the page. List the tools again.');
}
