import type { Field } from '../models/field';
import type { Slot } from '../survey/slot';
import { contentOf, type Holder, isSameValue, REMOVED } from './content';
import type { AgentEdit, Author, Edit } from './edit';
import { firstOf, latestOf } from './returned-rows';

/** Who wrote what in one form. Its time counts `mark()`s, not seconds. */
export class Journal {
  private readonly latest = new WeakMap<Field, Edit>();
  private readonly byAgents = new Set<AgentEdit>();
  private time = 0;
  private lastSave = 0;
  private lastHeard: number | undefined;

  /** Edits from this time on are unsaved. */
  get savedAt(): number {
    return this.lastSave;
  }

  /** The agent knows the user's edits from before this time. */
  get heardAt(): number | undefined {
    return this.lastHeard;
  }

  /** The agent has been told of the user's edits from before that time. */
  heard(time: number): void {
    this.lastHeard = Math.max(time, this.lastHeard ?? 0);
  }

  /** A time that later edits have reached, and earlier ones have not. */
  mark(): number {
    return ++this.time;
  }

  /** Notes each change that it has not seen yet as this author's, unless an open edit explains it. */
  see(holders: readonly Holder[], author: Author = 'app'): void {
    for (const holder of holders) {
      if (holder.kind === 'group') continue;
      const last = this.last(holder);
      const content = read(holder);
      if (content === REMOVED || (last && isSameValue(last.content, content))) continue;
      // The user's value is news from when it arrives.
      if (last?.isOpen && last.author === 'user') amend(last, { time: this.time });
      if (last?.isOpen) amend(last, { content, isOpen: Boolean(last.isEntering) });
      else this.add(holder, last ? author : 'app', content);
    }
  }

  /** Whether it holds something other than it was last seen to. */
  hasChanged(holder: Holder): boolean {
    const last = this.last(holder);
    return Boolean(last) && !isSameValue(last!.content, read(holder));
  }

  /** The user is changing it. A field that is read from the screen holds their value already. */
  openForUser(holder: Holder): Edit {
    return amend(this.add(holder, 'user', read(holder)), { isOpen: true });
  }

  /** A call is about to change it. What the app did to it in the same call is written over. */
  openForAgent(
    slot: Slot,
    details: Pick<AgentEdit, 'call' | 'putBack'> & { isUsers(edit: Edit): boolean },
  ): AgentEdit {
    const { call, putBack, isUsers } = details;
    this.see([slot]);
    const content = this.last(slot)!.content;
    let previous = this.last(slot)!;
    const isOfThisCall = ({ time, author }: Edit): boolean => time >= call && author !== 'user';
    while (slot.kind === 'value' && previous.previous && isOfThisCall(previous)) {
      this.byAgents.delete(previous as AgentEdit);
      previous = previous.previous;
    }
    const overwritesUser = (previous as AgentEdit).overwritesUser || isUsers(previous);
    const edit: AgentEdit = {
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
    this.store(slot, edit);
    this.byAgents.add(edit);
    return edit;
  }

  /** Its value has arrived, or will not. */
  close(holder: Holder, edit: Edit): void {
    if (edit === this.last(holder) && edit.isOpen) this.see([holder]);
    amend(edit, { isOpen: false, isEntering: false });
  }

  /** Its call has ended, and a control that debounces will still pass on what was typed. */
  leaveOpen(edit: AgentEdit): void {
    amend(edit, { isEntering: false });
  }

  /** It has ended with another value than a call sent, as when that was clamped. */
  noteAltered(holder: Holder): void {
    this.see([holder]);
    amend(this.standing(holder)!, { isAltered: true });
  }

  /** The agents' edits since that time only repeat earlier ones, so they count as made before it. */
  backdate(time: number): void {
    for (const edit of this.agentEdits()) amend(edit, { time: Math.min(edit.time, time - 1) });
  }

  /** Says whether a call must send the edit's value before it may submit by itself. */
  setNeedsResending(edit: Edit, needsResending: boolean): void {
    amend(edit, { needsResending });
  }

  /** The edit whose value it still holds. Without one, the app has changed it since. */
  standing(holder: Holder): Edit | undefined {
    const last = this.last(holder);
    const content = last && read(holder);
    const holds = content !== REMOVED && (last?.isOpen || isSameValue(last?.content, content));
    return holds ? last : undefined;
  }

  /** Whether it holds what the user entered from that time on. */
  holdsUsers(holder: Holder, since: number): boolean {
    const edit = this.standing(holder);
    return edit?.author === 'user' && edit.time >= since;
  }

  wasEditedByUser(field: Field, since: number): boolean {
    let edit = this.latest.get(firstOf(field));
    while (edit && edit.time >= since && edit.author !== 'user') edit = edit.previous;
    return Boolean(edit && edit.time >= since);
  }

  /** The last edit before that time. A field that has joined the form since has none. */
  before(holder: Holder, time: number): Edit | undefined {
    let edit = this.last(holder);
    while (edit && edit.time >= time) edit = edit.previous;
    return edit;
  }

  /** A field that has joined the form since counts as changed only if it holds something. */
  differsFrom(holder: Holder, time: number): boolean {
    if (holder.kind === 'group') return false;
    const [then, now] = [this.before(holder, time), read(holder)];
    if (then) return !isSameValue(then.content, now);
    return Array.isArray(now) ? now.length > 0 : Boolean(now);
  }

  get hasAgentEdits(): boolean {
    return this.byAgents.size > 0;
  }

  /** The agents' unsaved edits that still stand, in their order. */
  agentEdits(): AgentEdit[] {
    return [...this.byAgents].filter((edit) => this.standing(edit.slot) === edit);
  }

  /** Takes back, last first, each agent's edit that is wanted and still stands. */
  takeBack(isWanted: (edit: AgentEdit) => boolean, { isQuiet = false } = {}): AgentEdit[] {
    const taken: AgentEdit[] = [];
    for (const edit of [...this.byAgents].reverse()) {
      const { slot, previous } = edit;
      if (edit.time < this.savedAt || this.standing(slot) !== edit || !isWanted(edit)) continue;
      edit.putBack(previous!.content, isQuiet);
      this.drop(edit);
      // A widget may take its time, or the app may make something else of the value.
      if (slot.kind === 'list') amend(previous!, { content: read(slot) });
      else if (this.hasChanged(slot)) amend(previous!, { isOpen: true });
      taken.unshift(edit);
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

  /** Strikes out a edit that did not happen, or has been taken back. */
  drop(edit: AgentEdit): void {
    this.byAgents.delete(edit);
    if (this.last(edit.slot) === edit) this.latest.set(firstOf(edit.slot.field), edit.previous!);
  }

  /** A submit has begun. It gives the way to say that the app has turned it down after all. */
  submitting(time: number): () => void {
    const before = this.lastSave;
    this.lastSave = time;
    return () => {
      if (this.lastSave === time) this.lastSave = before;
    };
  }

  /** What was written before that time has been saved. */
  saved(time: number): void {
    this.lastSave = Math.max(time, this.savedAt);
    for (const edit of this.byAgents) if (edit.time < time) this.byAgents.delete(edit);
  }

  /** The form was reset, or shows another record: there is nothing to take back. */
  forgetAgents(): void {
    this.byAgents.clear();
  }

  private last({ field }: Holder): Edit | undefined {
    return this.latest.get(firstOf(field));
  }

  /** A run of keystrokes is one edit. */
  private add(holder: Holder, author: Author, content: unknown): Edit {
    const last = this.last(holder);
    const isRun = last?.author === author && last.time === this.time && last.previous;
    return this.store(holder, { author, time: this.time, content, previous: isRun || last });
  }

  private store({ field }: Holder, edit: Edit): Edit {
    const { previous } = edit;
    // A save may yet be refused, and an agent's edit must then find its way back.
    const isHistory =
      previous && previous.time < this.savedAt && !this.byAgents.has(previous as AgentEdit);
    if (isHistory) amend(previous, { previous: undefined });
    this.latest.set(firstOf(field), edit);
    return edit;
  }
}

function amend(edit: Edit, changes: Partial<Edit>): Edit {
  return Object.assign(edit, changes);
}

function read({ kind, field }: Holder): unknown {
  return contentOf(kind, latestOf(field));
}
