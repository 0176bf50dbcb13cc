import { TestBed } from '@angular/core/testing';
import { Labels } from 'ngx-model-context/internal/see';
import { Clock, DEADLINES } from 'ngx-model-context/internal/util';
import { failure } from '../../../src/calls/failure';
import { fitValue } from '../../../src/calls/tidy-input';
import { fitting } from '../../../src/calls/validator';
import type { Field, Hints } from '../models/field';
import { plainField } from '../models/plain-field';
import { knownSecrets } from '../survey/known-secrets';
import { survey } from '../survey/survey';

export const call = { fit: fitValue, fitting, failure };

interface Rules {
  locked?(values: any): boolean;
  options?(values: any): string[];
  /** The app's answer to a write. */
  written?(values: any): void;
  expose?: false;
}

/** A flat form with no page, whose fields are offered by `expose`. */
export function memoryForm(values: Record<string, any>, rules: Record<string, Rules> = {}) {
  const writes: string[] = [];
  const fieldOf = (key: string, { locked, options, written, expose }: Rules = {}): Field => ({
    ...plainField(null),
    value: () => values[key],
    isLocked: () => locked?.(values) ?? false,
    hints: (): Hints => ({
      expose: expose ?? true,
      options: options && (() => options(values).map((value) => ({ value, label: value }))),
    }),
    touch: () => undefined,
    write(value) {
      writes.push(key);
      values[key] = value;
      written?.(values);
    },
  });
  const children = Object.keys(values).map((key): [string, Field] => [
    key,
    fieldOf(key, rules[key]),
  ]);
  const model = {
    root: { ...plainField({}), children: () => children },
    isUntouched: () => true,
    isSubmitting: () => false,
  };
  const ignore = () => undefined;
  const look = () =>
    survey(model, {
      listsRequired: true,
      secrets: knownSecrets({}, 'form'),
      warn: ignore,
      need: ignore,
      labels: new Labels(),
      isFolded: () => false,
    });
  const target = {
    root: look(),
    model,
    clock: Object.assign(TestBed.inject(Clock), { deadlines: { ...DEADLINES, reveal: 0 } }),
    beginBatch: () => () => undefined,
    inZone: <T>(work: () => T) => work(),
    update: async () => void (target.root = look()),
  };
  return { target, values, writes };
}
