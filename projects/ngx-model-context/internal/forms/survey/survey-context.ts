import type { Path } from 'ngx-model-context/internal';
import type { ControlContext } from '../controls/control';
import type { Layout } from '../layout/layout';
import type { Field, Hints } from '../models/field';
import type { Declared } from './declared';
import type { KnownSecrets } from './known-secrets';
import type { Memory } from './memory';
import type { Slot } from './slot';

/** What holds for one look at a whole form. */
export interface SurveyContext extends ControlContext {
  readonly layout?: Layout;
  /** Once the form is in use, its labels may show counters and errors, and are not read again. */
  readonly rereadsLabels: boolean;
  readonly listsRequired: boolean;
  readonly secrets: KnownSecrets;
  /** Hears of the limits that a field's schema names. */
  noteLimits(
    memory: Memory,
    named: { limits: readonly unknown[]; areComputed: boolean | undefined },
  ): void;
  warn(path: Path, problem: string): void;
  /** Surveys a field under the one at hand. */
  descend(field: Field, place: Place): Slot;
}

/** What a field has from those around it. */
export interface Place {
  readonly path: Path;
  readonly declared: Declared;
  readonly expose: boolean | undefined;
  readonly needsNoControl: boolean;
  /** The innermost row that it is in. */
  readonly row?: Field;
  /** A custom control that it is inside is locked. */
  readonly isLocked?: boolean;
}

/** A field in its place, with its own hints taken in. */
export interface Subject extends Place {
  readonly field: Field;
  readonly hints: Hints;
  readonly memory: Memory;
}

export function rememberedLabel(
  { memory, path }: Subject,
  { rereadsLabels }: SurveyContext,
  read: () => string | undefined,
): string | undefined {
  if (rereadsLabels || !memory.label || memory.key !== path.at(-1))
    memory.label = read() ?? memory.label;
  memory.key = path.at(-1);
  return memory.label;
}
