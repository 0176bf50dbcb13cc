import { holdsSecret, inputsOf, noteSecret } from 'ngx-model-context/internal/page';

const NAMES = ['formcontrolname', 'name', 'id', 'aria-label', 'placeholder'];

const byApp = new WeakMap<object, Map<unknown, KnownSecrets>>();

/** What the forms of one tool name have held. It outlives a form that `@if` renders anew. */
export function knownSecrets(app: object, toolName: unknown): KnownSecrets {
  const byName = byApp.get(app) ?? new Map<unknown, KnownSecrets>();
  const secrets = byName.get(toolName) ?? new KnownSecrets();
  byApp.set(app, byName.set(toolName, secrets));
  return secrets;
}

/** Keeps a secret one after a "show password" button has changed or replaced its input. */
export class KnownSecrets {
  private readonly paths = new Set<string>();
  private readonly names = new Set<string | undefined>();

  /** Learns from the changes that were made before the engine had loaded. */
  learn(records: MutationRecord[]): void {
    for (const { target, attributeName, oldValue, removedNodes } of records.splice(0)) {
      noteSecret(target, attributeName, oldValue);
      const changed = attributeName ? [target] : Array.from(removedNodes);
      const inputs = changed.flatMap((node) => (node instanceof HTMLElement ? inputsOf(node) : []));
      for (const input of inputs.filter(holdsSecret)) this.names.add(nameOf(input));
    }
  }

  /** Whether a field is a secret now or has been one. */
  holds(path: string, elements: readonly HTMLElement[], isSecretNow: boolean): boolean {
    const isNamed = (input: HTMLElement): boolean => this.names.has(nameOf(input));
    if (isSecretNow || (this.names.size && elements.flatMap(inputsOf).some(isNamed))) {
      this.paths.add(path);
    }
    return this.paths.has(path);
  }
}

function nameOf(input: HTMLElement): string | undefined {
  return NAMES.map((name) => input.getAttribute(name)).find(Boolean) ?? undefined;
}
