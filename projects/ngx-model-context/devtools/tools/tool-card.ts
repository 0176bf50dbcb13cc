import {
  afterRenderEffect,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { jsonText } from '../json-text';
import { exampleOf } from '../schema/example';
import { parametersOf } from '../schema/parameters';
import { CallResult } from '../timeline/call-result';
import { FieldList } from './field-list';
import { type Trial, Trials } from './trials';

@Component({
  selector: 'mc-tool-card',
  imports: [CallResult, FieldList],
  templateUrl: './tool-card.html',
})
export class ToolCard {
  readonly tool = input.required<ToolInfo>();
  readonly trial = input.required<Trial>();

  private readonly trials = inject(Trials);
  private readonly answerBox = viewChild<ElementRef<HTMLElement>>('answerBox');

  protected readonly hints = computed(() => Object.keys(this.tool().annotations));
  protected readonly parameters = computed(() => parametersOf(this.tool().inputSchema));
  protected readonly schemas = computed(() => {
    const { inputSchema, outputSchema } = this.tool();
    return jsonText({ inputSchema, outputSchema });
  });
  protected readonly inputText = computed(
    () => this.trial().draft() ?? JSON.stringify(exampleOf(this.tool().inputSchema), null, 2),
  );
  protected readonly cancel = computed(() =>
    this.trials.cancelOf(this.trial().call(), this.trial()),
  );

  constructor() {
    // An outcome may come long after the call's answer.
    let shown: unknown;
    afterRenderEffect(() => {
      const trial = this.trial();
      const answer =
        trial.problem() ?? trial.call()?.end ?? trial.call()?.interim() ?? trial.call() ?? null;
      const isNew = shown !== undefined && answer && answer !== shown;
      if (isNew) this.answerBox()?.nativeElement.scrollIntoView({ block: 'nearest' });
      shown = answer;
    });
  }

  /** One button does both, so that the keyboard's focus stays put. */
  protected callOrCancel(): void {
    const cancel = this.cancel();
    if (cancel) cancel();
    else void this.trials.call(this.tool(), this.inputText());
  }
}
