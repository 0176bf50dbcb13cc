import type { Field } from '../models/field';
import type { Slot } from '../survey/slot';
import { type Holder, isSameValue, REMOVED } from './content';
import type { AgentEdit, Edit } from './edit';
import { EditLog } from './edit-log';
import { firstOf, latestOf } from './returned-rows';

/** Who wrote what in one form, agents included. Undo, the marks and answers are queries on it. */
export class Journal extends EditLog {
  private readonly byAgents = new Set<AgentEdit>();
  private lastHeard: number | undefined;

  /** `restore` puts an earlier value back in a field, for edits that do not know how. */
  constructor(
    log: EditLog,
    private readonly restore: (field: Field, value: unknown) => void,
  ) {
    super(log);
  }

  /** The agent knows the user's edits from before this time. */
  get heardAt(): number | undefined {
    return this.lastHeard;
  }

  /** The agent has been told of the user's edits from before that time. */
  heard(time: number): void {
    this.lastHeard = Math.max(time, this.lastHeard ?? 0);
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
      time: this.state.time,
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

  /** Its call has ended, and a control that debounces will still pass on what was typed. */
  leaveOpen(edit: AgentEdit): void {
    this.amend(edit, { isEntering: false });
  }

  /** It has ended with another value than a call sent, as when that was clamped. */
  noteAltered(holder: Holder): void {
    this.see([holder]);
    this.amend(this.standing(holder)!, { isAltered: true });
  }

  /** The agents' edits since that time only repeat earlier ones, so they count as made before it. */
  backdate(time: number): void {
    for (const edit of this.agentEdits()) this.amend(edit, { time: Math.min(edit.time, time - 1) });
  }

  /** Says whether a call must send the edit's value before it may submit by itself. */
  setNeedsResending(edit: Edit, needsResending: boolean): void {
    this.amend(edit, { needsResending });
  }

  wasEditedByUser(field: Field, since: number): boolean {
    let edit = this.last({ field });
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
    const [then, now] = [this.before(holder, time), this.read(holder)];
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

  /** The fields with an agent's unsaved value, which the app may have reformatted since. */
  unsavedByAgents(): Slot[] {
    const isUnsaved = ({ slot }: AgentEdit): boolean => {
      let edit = this.last(slot);
      while (edit?.author === 'app') edit = edit.previous;
      return edit?.author === 'agent' && this.read(slot) !== REMOVED;
    };
    return [...this.byAgents].filter(isUnsaved).map(({ slot }) => slot);
  }

  /** Its last edit, also if the app has changed it since. */
  lastEdit(holder: Holder): Edit | undefined {
    return this.last(holder);
  }

  /** The agents' unsaved edits among this one and those before it. */
  agentEditsUpTo(last: Edit | undefined): AgentEdit[] {
    const found: AgentEdit[] = [];
    for (let edit = last; edit && edit.time >= this.savedAt; edit = edit.previous) {
      if (this.byAgents.has(edit as AgentEdit)) found.push(edit as AgentEdit);
    }
    return found;
  }

  wasAddedByAgent(list: Holder, row: Field): boolean {
    const has = (edit: Edit): boolean => (edit.content as Field[]).includes(firstOf(row));
    return this.agentEditsUpTo(this.last(list)).some((edit) => has(edit) && !has(edit.previous!));
  }

  /** A row's values have moved to other fields, and their edits go with them. */
  move(edits: readonly (Edit | undefined)[], to: readonly Slot[]): void {
    for (const [index, slot] of to.entries()) {
      const last = edits[index];
      if (last) this.state.latest.set(firstOf(slot.field), last);
      const putBack = (value: unknown): void => this.restore(slot.field, value);
      for (const edit of this.agentEditsUpTo(last)) Object.assign(edit, { slot, putBack });
    }
  }

  /** Puts back what a field held before that time, whoever has changed it since. */
  rewind(holder: Holder, time: number): void {
    const earlier = this.before(holder, time);
    if (!earlier || this.read(holder) === REMOVED) return;
    this.restore(latestOf(holder.field), earlier.content);
    this.state.latest.set(firstOf(holder.field), earlier);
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
      if (slot.kind === 'list') this.amend(previous!, { content: this.read(slot) });
      else if (this.hasChanged(slot)) this.amend(previous!, { isOpen: true });
      taken.unshift(edit);
    }
    // Putting a country back may have made the app clear the city that was put back before it.
    for (const { slot, previous, putBack } of taken) {
      const wasCleared = this.last(slot) === previous && !previous!.isOpen && this.hasChanged(slot);
      if (wasCleared && slot.kind === 'value' && this.read(slot) !== REMOVED) {
        putBack(previous!.content, isQuiet);
      }
    }
    return taken;
  }

  /** Strikes out a edit that did not happen, or has been taken back. */
  drop(edit: AgentEdit): void {
    this.byAgents.delete(edit);
    if (this.last(edit.slot) === edit)
      this.state.latest.set(firstOf(edit.slot.field), edit.previous!);
  }

  /** A submit has begun. It gives the way to say that the app has turned it down after all. */
  submitting(time: number): () => void {
    const before = this.state.savedAt;
    this.state.savedAt = time;
    return () => {
      if (this.state.savedAt === time) this.state.savedAt = before;
    };
  }

  override saved(time: number): void {
    super.saved(time);
    for (const edit of this.byAgents) if (edit.time < time) this.byAgents.delete(edit);
  }

  /** All that agents have left has been saved, but for these edits. */
  savedAllBut(kept: readonly AgentEdit[]): void {
    for (const edit of this.byAgents) if (!kept.includes(edit)) this.byAgents.delete(edit);
  }

  /** The form was reset, or shows another record: there is nothing to take back. */
  forgetAgents(): void {
    this.byAgents.clear();
  }
}
