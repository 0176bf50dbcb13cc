import type { Field } from '../../models/field';
import { isSameValue } from '../same-value';
import type { Slot } from '../survey/slot';
import { contentOf } from './snapshot';

/** What the user left in a field, and when. */
interface Entry {
  readonly content: unknown;
  readonly time: number;
  /** It was entered earlier, in a field that this one replaces. */
  readonly isOld?: boolean;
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
      this.entries.set(slot.field, { content: contentOf(slot), time: ++this.time });
    }
    return this.time;
  }

  wasEdited(field: Field, since: number): boolean {
    this.now();
    return (this.entries.get(field)?.time ?? 0) > since;
  }

  /** Whether it still holds what the user entered after that time. */
  holdsEntry(slot: Slot, since = 0): boolean {
    if (!this.wasEdited(slot.field, since)) return false;
    return isSameValue(this.entries.get(slot.field)!.content, contentOf(slot));
  }

  /** Whether it holds an entry that the agent has not heard of. */
  isNews(slot: Slot): boolean {
    return this.holdsEntry(slot, this.heardAt ?? Infinity) && !this.entries.get(slot.field)!.isOld;
  }

  isUnsubmitted(slot: Slot): boolean {
    return this.holdsEntry(slot, this.submittedAt);
  }

  /** Takes what it holds for the user's, which is no news to anyone. */
  adopt(slot: Slot): void {
    if (this.holdsEntry(slot)) return;
    this.entries.set(slot.field, { content: contentOf(slot), time: ++this.time, isOld: true });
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
