import { resource } from '@angular/core';
import * as forms from '@angular/forms/signals';
import { respondWith, toolField } from 'ngx-model-context/forms';
import { Page } from './page';
import { type FieldSpec, type FormSpec, valueAt } from './spec';

export class SignalPage extends Page {
  readonly form: any;

  constructor(spec: FormSpec) {
    super(spec);
    this.form = forms.form(
      this.m,
      (root: any) => {
        for (const [path, rules] of Object.entries(spec.fields ?? {})) {
          this.descend(root, path.split('.').filter(Boolean), rules);
        }
        spec.schema?.(root);
      },
      spec.noSubmission ? {} : { submission: { action: this.action } },
    );
  }

  readonly action = async () =>
    (await this.act()).map(([path, message]) => ({
      kind: 'server',
      message,
      fieldTree: this.at(path),
    }));

  submit(tree = this.form) {
    void forms.submit(tree, this.action);
  }

  at(path: string) {
    return valueAt(this.form, path);
  }

  rows(path: string) {
    return [...this.at(path)];
  }

  isValid() {
    return this.form().valid();
  }

  flags(path: string) {
    return { dirty: this.at(path)().dirty(), touched: this.at(path)().touched() };
  }

  reset() {
    this.form().reset(structuredClone(this.spec.model));
  }

  respond(value: unknown) {
    respondWith(this.form, value);
  }

  private descend(path: any, [key, ...rest]: string[], rules: FieldSpec) {
    if (key === '*') forms.applyEach(path, (row) => this.descend(row, rest, rules));
    else if (key) this.descend(path[key], rest, rules);
    else this.apply(path, rules);
  }

  private apply(path: any, { disabled, hidden, check, checkAsync, ...rules }: FieldSpec) {
    const error = (message?: string) => (message ? { kind: 'custom', message } : undefined);
    if (rules.required) forms.required(path);
    if (rules.email) forms.email(path);
    if (rules.readonly) forms.readonly(path);
    if (rules.commit) forms.debounce(path, 'blur');
    if (rules.hints) toolField(path, rules.hints);
    for (const rule of ['min', 'max', 'minLength', 'maxLength', 'pattern'] as const) {
      if (rules[rule] !== undefined) (forms[rule] as any)(path, rules[rule]);
    }
    if (disabled) forms.disabled(path, { when: () => disabled(this.m(), this.s()) });
    if (hidden) forms.hidden(path, { when: () => hidden(this.m()) });
    if (check) forms.validate(path, ({ value }) => error(check(value(), this.m())));
    if (checkAsync) {
      forms.validateAsync(path, {
        params: ({ value }) => value() || undefined,
        debounce: 20,
        factory: (params) =>
          resource({ params, loader: async ({ params }) => (await checkAsync(params)) ?? '' }),
        onSuccess: error,
        onError: () => undefined,
      });
    }
  }
}
