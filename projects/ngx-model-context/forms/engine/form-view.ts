import { type Injector, NgZone, untracked } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { DomChanges } from './survey/dom-changes';
import { UnseenChanges } from './survey/unseen-changes';
import { isInReach } from 'ngx-model-context/internal/page';
import type { Field } from '../models/field';
import type { FormModel, ModelSource } from '../models/form-model';
import { allSlots, type Slot } from './survey/slot';
import { survey } from './survey/survey';

export interface ViewSetting {
  readonly element: HTMLFormElement;
  readonly injector: Injector;
  listsRequired(): boolean;
  warn(message: string): void;
  /** Called after each new survey. */
  surveyed(): void;
}

/** Keeps a survey of one form current, at little cost while nothing changes. */
export class FormView {
  readonly element: HTMLFormElement;
  readonly model: FormModel;
  /** The latest survey. Missing only while the first controls are still joining the form. */
  root!: Slot;
  /** The fields that the last submit's errors were on. */
  rejectedFields: readonly Field[] = [];
  private readonly zone: NgZone;
  private readonly dom: DomChanges;
  private readonly unseen: UnseenChanges;
  private isStale = true;
  private isLookDue = false;
  private isClosed = false;

  constructor(
    source: ModelSource,
    private readonly setting: ViewSetting,
  ) {
    const { element, injector, warn } = setting;
    this.element = element;
    this.zone = injector.get(NgZone);
    this.model = source.open({ element, injector, warn, lookSoon: () => this.lookSoon() });
    this.unseen = new UnseenChanges(element);
    this.dom = this.outsideZone(() => new DomChanges(element, () => this.look()));
  }

  /** Surveys the form again if something may have changed, or if `anyway`. */
  look({ anyway = false, isRetry = false } = {}): void {
    if (this.isClosed) return;
    untracked(() => {
      const changes = [this.model.takeChange(), this.dom.take(), this.unseen.take()];
      if (!anyway && !this.isStale && !changes.includes(true)) return;
      // Controls join within a microtask, so one more look is all the wait that they get.
      this.isStale = this.model.prepare?.() === false && !isRetry;
      if (this.isStale) return this.lookSoon();

      const { listsRequired, warn } = this.setting;
      this.root = survey(this.model, { listsRequired: listsRequired(), warn });
      this.unseen.follow(this.root);
      this.setting.surveyed();
    });
  }

  /** Renders, and looks at the outcome. */
  async update(call: HandlerCall, { onlyIfChanged = false } = {}): Promise<void> {
    const { root, model } = this;
    await this.render(call);
    if (model.needsRenderPerWrite) call.render();
    const mayHaveMissed = this.unseen.hasBlindSpots || !model.noticesAll;
    this.look({ anyway: mayHaveMissed && !onlyIfChanged && this.root === root });
  }

  /** Await it: `ngModel` applies what a render found in a microtask. */
  async render(call: HandlerCall): Promise<void> {
    this.model.markForCheck?.();
    call.render();
  }

  /** Why the user could not use the form at all right now, if so. */
  unavailable(): 'busy' | 'hidden' | undefined {
    if (this.model.isSubmitting() || this.model.isDisabled()) return 'busy';
    if (!isInReach(this.element)) return 'hidden';
    const { elements } = this.root;
    const fieldset = elements[0]?.closest('fieldset[disabled]');
    return fieldset && elements.every((each) => fieldset.contains(each)) ? 'busy' : undefined;
  }

  /** Commits what the user has typed, and lets a retry reach the action again. */
  commit(): void {
    this.model.commit();
    if (!this.rejectedFields.length) return;
    const present = new Set(allSlots(this.root).map(({ field }) => field));
    this.model.forgetErrors(this.rejectedFields.filter((field) => present.has(field)));
    this.rejectedFields = [];
  }

  inZone<T>(work: () => T): T {
    return this.zone.run(() => untracked(work));
  }

  outsideZone<T>(work: () => T): T {
    return this.zone.runOutsideAngular(work);
  }

  close(): void {
    this.isClosed = true;
    this.dom.close();
    this.model.close();
  }

  private lookSoon(): void {
    if (this.isLookDue) return;
    this.isLookDue = true;
    this.outsideZone(() =>
      queueMicrotask(() => {
        this.isLookDue = false;
        this.look({ isRetry: this.isStale });
      }),
    );
  }
}
