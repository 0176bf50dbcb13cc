import {
  afterNextRender,
  Component,
  computed,
  EnvironmentInjector,
  inject,
  input,
} from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { jsonText } from '../json-text';
import { exampleOf } from '../schema/example';
import { parametersOf } from '../schema/parameters';
import { type Trial, Trials } from './trials';

@Component({
  selector: 'mc-tool-card',
  templateUrl: './tool-card.html',
})
export class ToolCard {
  readonly tool = input.required<ToolInfo>();
  readonly trial = input.required<Trial>();

  private readonly trials = inject(Trials);
  // The app's, since a call may remove this card.
  private readonly injector = inject(EnvironmentInjector);

  protected readonly hints = computed(() => Object.keys(this.tool().annotations));
  protected readonly parameters = computed(() => parametersOf(this.tool().inputSchema));
  protected readonly schemas = computed(() => {
    const { inputSchema, outputSchema } = this.tool();
    return jsonText({ inputSchema, outputSchema });
  });
  protected readonly inputText = computed(
    () => this.trial().draft() ?? JSON.stringify(exampleOf(this.tool().inputSchema), null, 2),
  );

  /** One button does both, so that the keyboard's focus stays put. */
  protected async callOrCancel(answerBox: HTMLElement): Promise<void> {
    const running = this.trial().running();
    if (running) return running.abort();
    await this.trials.call(this.tool(), this.inputText());
    afterNextRender(() => answerBox.scrollIntoView({ block: 'nearest' }), {
      injector: this.injector,
    });
  }
}
