import type { Field } from '../../models/field';
import { firstOf } from '../returned-rows';
import { isSameValue } from '../same-value';
import type { Slot } from '../survey/slot';
import { contentOf } from './snapshot';

/** What the user left in a field, and when. */
interface Entry {
  readonly kind: Slot['kind'];
  readonly content: unknown;
  readonly time: number;
}

/** Which of a form's values are the user's own. Its time counts edits, not seconds. */
export class UserEdits {
  private readonly entries = new WeakMap<Field, Entry>();
  private time = 0;
  /** An agent that has not met the form yet has missed nothing. */
  private heardAt: number | undefined;
  private submittedAt = 0;

  /** `takeEdited` gives the fields that the user has edited since it was last asked. */
  constructor(private readonly takeEdited: () => readonly Slot[]) {}

  now(): number {
    for (const slot of this.takeEdited()) {
      const { kind, field } = slot;
      this.entries.set(firstOf(field), { kind, content: contentOf(slot), time: ++this.time });
    }
    return this.time;
  }

  wasEdited(field: Field, since: number): boolean {
    this.now();
    return (this.entries.get(firstOf(field))?.time ?? 0) > since;
  }

  /** Whether it still holds what the user entered after that time. */
  holdsEntry(field: Field, since = 0): boolean {
    if (!this.wasEdited(field, since)) return false;
    const { kind, content } = this.entries.get(firstOf(field))!;
    return isSameValue(content, contentOf({ kind, field }));
  }

  /** Whether it holds an entry that the agent has not heard of. */
  isNews(slot: Slot): boolean {
    return this.holdsEntry(slot.field, this.heardAt ?? Infinity);
  }

  isUnsubmitted(slot: Slot): boolean {
    return this.holdsEntry(slot.field, this.submittedAt);
  }

  agentArrived(): void {
    this.heardAt ??= this.now();
  }

  agentHeard(time = this.now()): void {
    this.heardAt = Math.max(this.heardAt ?? 0, time);
  }

  submitted(): void {
    this.submittedAt = this.now();
  }
}
