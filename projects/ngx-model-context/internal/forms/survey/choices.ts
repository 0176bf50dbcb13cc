import type { ControlOption } from 'ngx-model-context/internal/kits/controls';
import type { Control } from '../controls/control';

const MAX_DETAILS = 100;

export interface Choice {
  /** What agents send. */
  readonly key: string | number | boolean;
  /** Its label, with what tells it from another of that label. */
  readonly title: string;
  /** All that it may be called. */
  readonly names: readonly unknown[];
  readonly ownLabel: string | undefined;
  readonly value: unknown;
  readonly disabled: boolean;
}

/** A control's options, by what agents send for them and by what the model holds. */
export class Choices {
  readonly all: readonly Choice[];
  readonly enabled: readonly Choice[];
  /** The option that stands for no value, such as "None", if a person can pick one. */
  readonly empty: ControlOption | undefined;
  readonly byKey = new Map<unknown, Choice>();
  private readonly byValue = new Map<unknown, Choice>();

  constructor(
    options: readonly ControlOption[],
    private readonly compareWith?: Control['compareWith'],
  ) {
    this.empty = options.find((option) => isEmpty(option) && !option.disabled);
    const real = options.filter((option) => !isEmpty(option));
    const titles = titlesOf(real);
    real.forEach((option, index) => {
      const { value, label, ownLabel, disabled = false } = option;
      const title = titles[index];
      const key = (isObject(value) ? title : value) as Choice['key'];
      if (this.byKey.get(key)?.disabled === false) return;
      const choice = {
        key,
        title,
        names: [key, title, label, inGroup(option)],
        ownLabel,
        value,
        disabled,
      };
      this.byKey.set(key, choice);
      this.byValue.set(value, choice);
    });
    this.all = [...this.byKey.values()];
    this.enabled = this.all.filter((choice) => !choice.disabled);
  }

  /** The choice that a model's value stands for. An object may be a copy of the option's. */
  of(value: unknown): Choice | undefined {
    const same = this.byValue.get(value);
    if (same || value === null || value === undefined) return same;
    return [...this.byValue.values()].find((choice) => this.isSame(choice.value, value));
  }

  private isSame(option: unknown, value: unknown): boolean {
    try {
      if (this.compareWith?.(option, value)) return true;
    } catch {
      // An app's function may count on a shape that this value does not have.
    }
    if (!isObject(option) || !isObject(value)) return false;
    if (option instanceof Date) return Number(option) === Number(value);
    const entries = Object.entries(option);
    return entries.length > 0 && entries.every(([key, own]) => Reflect.get(value, key) === own);
  }
}

export function isObject(value: unknown): value is object {
  return Object(value) === value;
}

function isEmpty({ value }: ControlOption): boolean {
  return (value ?? '') === '';
}

function inGroup({ group, label }: ControlOption): string {
  return group ? `${group} / ${label}` : label;
}

/** A label that several values share gets its group, or else its details. Objects that still share one get a number. */
function titlesOf(options: readonly ControlOption[]): string[] {
  const sharers = (titles: string[]): Map<string, unknown[]> => {
    const found = new Map<string, unknown[]>();
    titles.forEach((title, index) => {
      const values = found.get(title) ?? [];
      if (!values.includes(options[index].value)) values.push(options[index].value);
      found.set(title, values);
    });
    return found;
  };
  const byLabel = sharers(options.map(({ label }) => label));
  const grouped = options.map((each) =>
    byLabel.get(each.label)!.length > 1 ? inGroup(each) : each.label,
  );
  const byGrouped = sharers(grouped);
  const titles = grouped.map((title, index) => {
    const details =
      byGrouped.get(title)!.length > 1 && options[index].details?.().slice(0, MAX_DETAILS);
    if (!details) return title;
    return details.includes(title) ? details : `${title} (${details})`.trim();
  });
  const byTitle = sharers(titles);
  return titles.map((title, index) => {
    const { value } = options[index];
    const values = byTitle.get(title)!;
    return values.length > 1 && isObject(value) ? `${title} (${values.indexOf(value) + 1})` : title;
  });
}
