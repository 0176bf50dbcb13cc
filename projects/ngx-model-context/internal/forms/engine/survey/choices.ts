import type { ControlOption } from '../../api/control-adapter';
import type { Control } from '../../controls/control';

const MAX_NEAR = 20;

export interface Choice {
  /** What agents send. */
  readonly key: string | number | boolean;
  readonly title: string;
  readonly value: unknown;
  readonly disabled: boolean;
}

/** A control's options, indexed so that many look-ups cost no more than one each. */
export class Choices {
  readonly enabled: readonly Choice[];
  private readonly byKey = new Map<unknown, Choice>();
  private readonly byValue = new Map<unknown, Choice>();
  private bySpelling: Map<string, Set<Choice>> | undefined;

  constructor(
    options: readonly ControlOption[],
    private readonly compareWith?: Control['compareWith'],
  ) {
    const repeats = new Map<string, number>();
    for (const { value, label, disabled = false } of options) {
      if (value === '' || value === null || value === undefined) continue;
      let key = (isObject(value) ? label : value) as Choice['key'];
      while (isObject(value) && this.byKey.has(key)) {
        repeats.set(label, (repeats.get(label) ?? 1) + 1);
        key = `${label} (${repeats.get(label)})`;
      }
      if (this.byKey.get(key)?.disabled === false) continue;
      const choice = { key, title: isObject(value) ? String(key) : label, value, disabled };
      this.byKey.set(key, choice);
      this.byValue.set(value, choice);
    }
    this.enabled = [...this.byKey.values()].filter((choice) => !choice.disabled);
  }

  /** The one enabled choice that has this key, or this label in any case and spacing. */
  find(sent: unknown): Choice | undefined {
    const exact = this.byKey.get(sent);
    if (exact) return exact.disabled ? undefined : exact;
    const [choice, other] = isObject(sent) ? [] : (this.spellings().get(fold(sent)) ?? []);
    return other ? undefined : choice;
  }

  /** The choice that a model's value stands for. An object may be a copy of the option's. */
  of(value: unknown): Choice | undefined {
    const same = this.byValue.get(value);
    if (same || value === null || value === undefined) return same;
    return [...this.byValue.values()].find((choice) => this.isSame(choice.value, value));
  }

  /** The enabled choices whose label or key holds the text. */
  containing(sent: unknown): Choice[] {
    const text = fold(sent);
    return this.enabled.filter(({ key, title }) => fold(`${title}\n${key}`).includes(text));
  }

  /** Words for a miss, with the choices that are most like what was sent. */
  miss(sent: unknown): string {
    const pairs = pairsOf(fold(sent).slice(0, 100));
    const near = this.enabled
      .map((choice) => {
        const text = fold(`${choice.title} ${choice.key}`);
        return {
          choice,
          score: pairs.filter((pair) => text.includes(pair)).length - text.length / 1000,
        };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_NEAR)
      .map(
        ({ choice: { key, title } }) =>
          JSON.stringify(key) + (title && title !== key ? ` (${title})` : ''),
      );
    const said = `${JSON.stringify(sent).slice(0, 100)} matches no single choice`;
    return near.length ? `${said}. The nearest are: ${near.join(', ')}` : said;
  }

  private spellings(): Map<string, Set<Choice>> {
    if (this.bySpelling) return this.bySpelling;
    const found = (this.bySpelling = new Map<string, Set<Choice>>());
    for (const choice of this.enabled) {
      for (const name of [choice.key, choice.title].map(fold).filter(Boolean)) {
        found.set(name, (found.get(name) ?? new Set<Choice>()).add(choice));
      }
    }
    return found;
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

export function fold(value: unknown): string {
  return String(value)
    .normalize('NFC')
    .replace(/[^\S\n]+/g, ' ')
    .trim()
    .toLowerCase();
}

function pairsOf(text: string): string[] {
  return Array.from({ length: Math.max(text.length - 1, 1) }, (_, at) => text.slice(at, at + 2));
}
