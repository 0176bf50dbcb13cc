import type { JsonSchema } from 'ngx-model-context';

/** One choice. Agents send a string, number or boolean `value` itself, and else the `label`. */
export interface ToolFieldOption<TValue = unknown> {
  readonly value: TValue;
  readonly label: string;
}

/** What agents should know of a field, where its control and validators do not say it. */
export interface ToolFieldHints<TOption = unknown, TRow = unknown> {
  /** Stands in for the field's label. */
  readonly description?: string;
  /**
   * The choices, or a function that gives them and may read signals. The field is then offered
   * without a rendered control. An array field takes any number of them.
   */
  readonly options?:
    readonly ToolFieldOption<TOption>[] | (() => readonly ToolFieldOption<TOption>[]);
  /** JSON Schema keywords to add. They describe; the form's validators judge. */
  readonly schema?: JsonSchema;
  /** Makes a new row, so that a list can grow. It is also called once to learn a row's shape. */
  readonly item?: () => TRow;
  /**
   * `false` keeps the field, and all in it, from agents. `true` lists it at all times, and offers
   * it though it is a secret or has no usable control. A locked field is still never written.
   */
  readonly expose?: boolean;
}
