import type { Injector } from '@angular/core';
import type { FieldTree } from '@angular/forms/signals';
import type { Field } from '../field';
import type { CallListener, FormModel } from '../form-model';
import { someField } from '../some-field';
import { type SignalApi, type SignalField, signalField } from './signal-field';
import { runAction, watchSubmits } from './signal-submits';
import { watchSchemaSources } from './watch-schema-sources';

export interface SignalSource {
  /** What is offered. */
  readonly tree: () => FieldTree<unknown> | undefined;
  /** What `FormRoot` submits, if the form has one. */
  readonly rootTree: () => FieldTree<unknown> | undefined;
  readonly api: SignalApi;
}

/** A Signal Form, or one step of it. */
export class SignalModel implements FormModel {
  readonly root: SignalField;
  readonly submitsMore: boolean;
  readonly noticesAll = true;
  readonly runAction: FormModel['runAction'];
  readonly close: () => void;
  private readonly api: SignalApi;
  private readonly submitted: SignalField;
  private hasChanged = false;

  constructor(
    { tree, rootTree, api }: SignalSource,
    private readonly injector: Injector,
  ) {
    const whole = rootTree();
    this.api = api;
    this.root = signalField(tree()!, api);
    this.submitted = whole ? signalField(whole, api) : this.root;
    this.submitsMore = this.submitted !== this.root;
    // Only under `FormRoot`: a bare `submit(step)` would run the root's action.
    this.runAction = whole && (() => runAction(whole, api.submit));
    this.close = watchSchemaSources(this.root, injector, () => (this.hasChanged = true));
  }

  hasFieldNamed(name: string): boolean {
    const formOf = (each: string): string => each.split('.', 2).join();
    return formOf(name) === formOf(this.root.state.name());
  }

  takeChange(): boolean {
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  isDisabled(): boolean {
    return this.root.state.disabled();
  }

  isSubmitting(): boolean {
    return this.root.state.submitting();
  }

  isUntouched(): boolean {
    return !this.root.state.dirty() && !this.root.state.touched();
  }

  isInvalid(): boolean {
    return this.submitted.state.invalid();
  }

  swallowsSubmit(): boolean {
    return this.runAction !== undefined;
  }

  commit(): void {
    this.root.state.markAsTouched();
  }

  forgetErrors(fields: readonly Field[]): void {
    for (const field of fields as SignalField[]) {
      // With a parse error the control shows text that the model lacks, and this would wipe it.
      const errors = field.state.errors();
      if (errors.length && !errors.some(({ kind }) => kind === 'parse')) field.clearServerErrors();
    }
  }

  watch(listener: CallListener): () => void {
    const stopWatching = watchSubmits(this.root, this.submitted, listener, this.injector);
    const respond = (tree: FieldTree<unknown>, value: unknown): void => {
      const form = signalField(tree, this.api);
      if (holds(this.submitted, form) || holds(form, this.root)) listener.respond?.(value);
    };
    this.api.responders.add(respond);
    return () => {
      stopWatching();
      this.api.responders.delete(respond);
    };
  }
}

function holds(outer: Field, inner: Field): boolean {
  return someField(outer, (each) => each === inner);
}
