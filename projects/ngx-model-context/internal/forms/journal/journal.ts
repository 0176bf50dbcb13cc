import type { Field } from '../models/field';
import type { Slot } from '../survey/slot';
import { contentOf, type Holder, isSameValue, REMOVED } from './content';
import { firstOf, latestOf } from './returned-rows';

export type Author = 'user' | 'agent' | 'app';

/** What somebody left in a field. */
export interface Write {
  readonly author: Author;
  time: number;
  content: unknown;
  previous: Write | undefined;
  /** Its value has not reached the model yet, so the field's next change is this write's. */
  isOpen?: boolean;
  isEntering?: boolean;
  /** A call sent another value than this. */
  isAltered?: boolean;
  /** It was restored or refused, so no call submits it by itself without sending it. */
  isHeldBack?: boolean;
}

export interface AgentWrite extends Write {
  readonly slot: Slot;
  /** The time at which its call began. */
  readonly call: number;
  /** It replaced or removed something that the user entered and has not saved. */
  readonly overwritesUser: boolean;
  /** `isQuiet` writes the model alone, for a form that is leaving. */
  putBack(content: unknown, isQuiet: boolean): void;
}

/** Who wrote what in one form. Its time counts `mark()`s, not seconds. */
export class Journal {
  /** Writes from this time on are unsaved. */
  savedAt = 0;
  /** The agent knows the user's writes from before this time. */
  heardAt: number | undefined;
  private readonly latest = new WeakMap<Field, Write>();
  private readonly byAgents = new Set<AgentWrite>();
  private time = 0;

  /** A time that later writes have reached, and earlier ones have not. */
  mark(): number {
    return ++this.time;
  }

  /** Notes each change that it has not seen yet as this author's, unless an open write explains it. */
  see(holders: readonly Holder[], author: Author = 'app'): void {
    for (const holder of holders) {
      if (holder.kind === 'group') continue;
      const last = this.last(holder);
      const content = read(holder);
      if (content === REMOVED || (last && isSameValue(last.content, content))) continue;
      // The user's value is news from when it arrives.
      if (last?.isOpen && last.author === 'user') last.time = this.time;
      // A call enters a value in several steps, and closes its write itself.
      if (last?.isOpen) Object.assign(last, { content, isOpen: Boolean(last.isEntering) });
      else this.add(holder, last ? author : 'app', content);
    }
  }

  /** Whether it holds something other than it was last seen to. */
  hasChanged(holder: Holder): boolean {
    const last = this.last(holder);
    return Boolean(last) && !isSameValue(last!.content, read(holder));
  }

  /** The user is changing it. A field that is read from the screen holds their value already. */
  openForUser(holder: Holder): Write {
    return Object.assign(this.add(holder, 'user', read(holder)), { isOpen: true });
  }

  /** A call is about to change it. What the app did to it in the same call is written over. */
  openForAgent(
    slot: Slot,
    details: Pick<AgentWrite, 'call' | 'putBack'> & { isUsers(write: Write): boolean },
  ): AgentWrite {
    const { call, putBack, isUsers } = details;
    this.see([slot]);
    const content = this.last(slot)!.content;
    let previous = this.last(slot)!;
    const isOfThisCall = ({ time, author }: Write): boolean => time >= call && author !== 'user';
    while (slot.kind === 'value' && previous.previous && isOfThisCall(previous)) {
      this.byAgents.delete(previous as AgentWrite);
      previous = previous.previous;
    }
    const overwritesUser = (previous as AgentWrite).overwritesUser || isUsers(previous);
    const write: AgentWrite = {
      author: 'agent',
      time: this.time,
      content,
      previous,
      isOpen: true,
      isEntering: true,
      slot,
      call,
      overwritesUser,
      putBack,
    };
    this.store(slot, write);
    this.byAgents.add(write);
    return write;
  }

  /** Its value has arrived, or will not. */
  close(holder: Holder, write: Write): void {
    if (write === this.last(holder) && write.isOpen) this.see([holder]);
    write.isOpen = write.isEntering = false;
  }

  /** The write whose value it still holds. Without one, the app has changed it since. */
  standing(holder: Holder): Write | undefined {
    const last = this.last(holder);
    const content = last && read(holder);
    const holds = content !== REMOVED && (last?.isOpen || isSameValue(last?.content, content));
    return holds ? last : undefined;
  }

  /** Whether it holds what the user entered from that time on. */
  holdsUsers(holder: Holder, since: number): boolean {
    const write = this.standing(holder);
    return write?.author === 'user' && write.time >= since;
  }

  wasEditedByUser(field: Field, since: number): boolean {
    let write = this.latest.get(firstOf(field));
    while (write && write.time >= since && write.author !== 'user') write = write.previous;
    return Boolean(write && write.time >= since);
  }

  /** The last write before that time. A field that has joined the form since has none. */
  before(holder: Holder, time: number): Write | undefined {
    let write = this.last(holder);
    while (write && write.time >= time) write = write.previous;
    return write;
  }

  /** A field that has joined the form since counts as changed only if it holds something. */
  differsFrom(holder: Holder, time: number): boolean {
    if (holder.kind === 'group') return false;
    const [then, now] = [this.before(holder, time), read(holder)];
    if (then) return !isSameValue(then.content, now);
    return Array.isArray(now) ? now.length > 0 : Boolean(now);
  }

  get hasAgentWrites(): boolean {
    return this.byAgents.size > 0;
  }

  /** The agents' unsaved writes that still stand, in their order. */
  agentWrites(): AgentWrite[] {
    return [...this.byAgents].filter((write) => this.standing(write.slot) === write);
  }

  /** Takes back, last first, each agent's write that is wanted and still stands. */
  takeBack(isWanted: (write: AgentWrite) => boolean, { isQuiet = false } = {}): AgentWrite[] {
    const taken: AgentWrite[] = [];
    for (const write of [...this.byAgents].reverse()) {
      const { slot, previous } = write;
      if (write.time < this.savedAt || this.standing(slot) !== write || !isWanted(write)) continue;
      write.putBack(previous!.content, isQuiet);
      this.drop(write);
      // A widget may take its time, or the app may make something else of the value.
      if (slot.kind === 'list') previous!.content = read(slot);
      else if (this.hasChanged(slot)) previous!.isOpen = true;
      taken.unshift(write);
    }
    // Putting a country back may have made the app clear the city that was put back before it.
    for (const { slot, previous, putBack } of taken) {
      const wasCleared = this.last(slot) === previous && !previous!.isOpen && this.hasChanged(slot);
      if (wasCleared && slot.kind === 'value' && read(slot) !== REMOVED) {
        putBack(previous!.content, isQuiet);
      }
    }
    return taken;
  }

  /** Strikes out a write that did not happen, or has been taken back. */
  drop(write: AgentWrite): void {
    this.byAgents.delete(write);
    if (this.last(write.slot) === write)
      this.latest.set(firstOf(write.slot.field), write.previous!);
  }

  /** What was written before that time has been saved. */
  saved(time: number): void {
    this.savedAt = Math.max(time, this.savedAt);
    for (const write of this.byAgents) if (write.time < time) this.byAgents.delete(write);
  }

  /** The form was reset, or shows another record: there is nothing to take back. */
  forgetAgents(): void {
    this.byAgents.clear();
  }

  private last({ field }: Holder): Write | undefined {
    return this.latest.get(firstOf(field));
  }

  /** A run of keystrokes is one write. */
  private add(holder: Holder, author: Author, content: unknown): Write {
    const last = this.last(holder);
    const isRun = last?.author === author && last.time === this.time && last.previous;
    return this.store(holder, { author, time: this.time, content, previous: isRun || last });
  }

  private store({ field }: Holder, write: Write): Write {
    const { previous } = write;
    // A save may yet be refused, and an agent's write must then find its way back.
    const isHistory =
      previous && previous.time < this.savedAt && !this.byAgents.has(previous as AgentWrite);
    if (isHistory) previous.previous = undefined;
    this.latest.set(firstOf(field), write);
    return write;
  }
}

function read({ kind, field }: Holder): unknown {
  return contentOf(kind, latestOf(field));
}
