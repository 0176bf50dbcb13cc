import { holdsSecret, inputsOf, noteSecret } from 'ngx-model-context/internal/see';

const NAMES = ['formcontrolname', 'name', 'id', 'aria-label', 'placeholder'];

interface Known {
  readonly paths: Set<string>;
  readonly names: Set<string | undefined>;
}

const byApp = new WeakMap<object, Map<unknown, Known>>();

/** What the forms of one tool name have held. It outlives a form that `@if` renders anew. */
export function knownSecrets(app: object, toolName: unknown): KnownSecrets {
  const byName = byApp.get(app) ?? new Map<unknown, Known>();
  byApp.set(app, byName);
  return new KnownSecrets(byName, toolName);
}

/** Keeps a secret one after a "show password" button has changed or replaced its input. */
export class KnownSecrets {
  constructor(
    private readonly byName: Map<unknown, Known>,
    private readonly toolName: unknown,
  ) {}

  /** Learns from the changes that were made before the first survey. */
  learn(records: readonly MutationRecord[]): void {
    for (const { target, attributeName, oldValue, removedNodes } of records) {
      noteSecret(target, attributeName, oldValue);
      const changed = attributeName ? [target] : Array.from(removedNodes);
      const inputs = changed.flatMap((node) => (node instanceof HTMLElement ? inputsOf(node) : []));
      for (const input of inputs.filter(holdsSecret)) this.kept().names.add(nameOf(input));
    }
  }

  /** Whether a field is a secret now or has been one. */
  holds(path: string, elements: readonly HTMLElement[], isSecretNow: boolean): boolean {
    const known = isSecretNow ? this.kept() : this.byName.get(this.toolName);
    if (!known) return false;
    const { paths, names } = known;
    const isNamed = (input: HTMLElement): boolean => names.has(nameOf(input));
    if (isSecretNow || (names.size && elements.flatMap(inputsOf).some(isNamed))) paths.add(path);
    return paths.has(path);
  }

  /** Made at the first secret, so that a form without one leaves nothing behind. */
  private kept(): Known {
    const known = this.byName.get(this.toolName) ?? { paths: new Set(), names: new Set() };
    this.byName.set(this.toolName, known);
    return known;
  }
}

function nameOf(input: HTMLElement): string | undefined {
  return NAMES.map((name) => input.getAttribute(name)).find(Boolean) ?? undefined;
}
