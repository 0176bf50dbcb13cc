import { type Injector, NgZone, untracked } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { isInReach } from 'ngx-model-context/internal/see';
import { Clock } from 'ngx-model-context/internal/util';
import type { Field } from './models/field';
import type { FormModel, ModelSource } from './models/form-model';
import { type Depth, LiveSurvey, type LiveSurveyDeps } from './survey/live-survey';
import type { Slot } from './survey/slot';

export interface ViewDeps extends Omit<LiveSurveyDeps, 'zone' | 'clock'> {
  readonly element: HTMLElement;
  readonly injector: Injector;
}

/** One form on the page: its element, its model and its survey. */
export class FormView {
  readonly element: HTMLElement;
  readonly model: FormModel;
  readonly survey: LiveSurvey;
  readonly zone: NgZone;
  readonly clock: Clock;

  constructor(source: ModelSource, deps: ViewDeps) {
    const { element, injector, warn } = deps;
    this.element = element;
    this.zone = injector.get(NgZone);
    this.clock = injector.get(Clock);
    const changed = (): void => this.survey.refreshSoon();
    this.model = source.open({ element, injector, warn, changed });
    this.survey = new LiveSurvey(element, this.model, {
      ...deps,
      zone: this.zone,
      clock: this.clock,
    });
  }

  /** The latest survey. */
  get root(): Slot {
    return this.survey.root;
  }

  /** Renders, and looks at the outcome. */
  async update(call: Pick<HandlerCall, 'render'>, depth: Depth = 'layout'): Promise<void> {
    const { root, model, survey } = this;
    model.markForCheck?.();
    call.render();
    // `ngModel` applies what a render found in a microtask.
    await undefined;
    if (model.settlesAfterRender || survey.layout.loose.size) call.render();
    // The render may have brought a new survey already.
    survey.refresh(this.root === root ? depth : 'reported');
    while (survey.loading) await survey.loading;
  }

  isUntouched(): boolean {
    return this.model.isUntouched() && !this.someLoose((field) => field.flags().dirty);
  }

  isInvalid(): boolean {
    return this.model.isInvalid() || this.someLoose((field) => field.errors(true).length > 0);
  }

  isPending(): boolean {
    return this.model.root.isPending() || this.someLoose((field) => field.isPending());
  }

  /** Why the user could not use the form at all right now, if so. */
  unavailable(): 'busy' | 'hidden' | undefined {
    if (this.isBusy()) return 'busy';
    return isInReach(this.element) ? undefined : 'hidden';
  }

  /** Whether it is submitting, or disabled whole as while a record loads. */
  isBusy(): boolean {
    if (this.model.isSubmitting() || this.model.isDisabled()) return true;
    const { elements } = this.root;
    const fieldset = elements[0]?.closest('fieldset[disabled]');
    return Boolean(fieldset && elements.every((each) => fieldset.contains(each)));
  }

  inZone<T>(work: () => T): T {
    return this.zone.run(() => untracked(work));
  }

  close(): void {
    this.survey.close();
    this.model.close();
  }

  private someLoose(test: (field: Field) => boolean): boolean {
    return [...this.survey.layout.loose].some(test);
  }
}
