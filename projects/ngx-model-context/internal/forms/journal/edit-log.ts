import type { Binding, Field } from '../models/field';
import { contentOf, type Holder, isSameValue, REMOVED } from './content';
import type { Author, Edit } from './edit';
import { firstOf, latestOf } from './returned-rows';

/**
 * The part of a form's journal that is kept before any call: what the user and the app have put in
 * its fields. Its time counts `mark()`s, not seconds.
 */
export class EditLog {
  protected readonly state: { latest: WeakMap<Field, Edit>; time: number; savedAt: number };

  /** With another log, both keep the same record. */
  constructor(other?: EditLog) {
    this.state = other?.state ?? { latest: new WeakMap(), time: 0, savedAt: 0 };
  }

  /** Edits from this time on are unsaved. */
  get savedAt(): number {
    return this.state.savedAt;
  }

  /** A time that later edits have reached, and earlier ones have not. */
  mark(): number {
    return ++this.state.time;
  }

  /** Notes each change that it has not seen yet as this author's, unless an open edit explains it. */
  see(holders: readonly Holder[], author: Author = 'app'): void {
    for (const holder of holders) {
      if (holder.kind === 'group') continue;
      const last = this.last(holder);
      const content = this.read(holder);
      if (content === REMOVED || (last && isSameValue(last.content, content))) continue;
      // The user's value is news from when it arrives.
      if (last?.isOpen && last.author === 'user') this.amend(last, { time: this.state.time });
      if (last?.isOpen) this.amend(last, { content, isOpen: Boolean(last.isEntering) });
      else this.add(holder, last ? author : 'app');
    }
  }

  /** Takes dirty fields for the user's, who may have typed before this code loaded, or in an earlier visit. */
  adoptDirty(holders: readonly Holder[]): void {
    for (const holder of this.savedAt ? [] : holders) {
      const isDirty = holder.kind === 'value' && isEdited(holder.field);
      if (isDirty && !this.holdsUsers(holder, 0))
        this.amend(this.add(holder, 'user'), { isAdopted: true });
    }
  }

  /** Whether it holds something other than it was last seen to. */
  hasChanged(holder: Holder): boolean {
    const last = this.last(holder);
    return Boolean(last) && !isSameValue(last!.content, this.read(holder));
  }

  /** The user is changing it. A field that is read from the screen holds their value already. */
  openForUser(holder: Holder): Edit {
    return this.amend(this.add(holder, 'user'), { isOpen: true });
  }

  /** Its value has arrived, or will not. */
  close(holder: Holder, edit: Edit): void {
    if (edit === this.last(holder) && edit.isOpen) this.see([holder]);
    this.amend(edit, { isOpen: false, isEntering: false });
  }

  /** The edit whose value it still holds. Without one, the app has changed it since. */
  standing(holder: Holder): Edit | undefined {
    const last = this.last(holder);
    const content = last && this.read(holder);
    const holds = content !== REMOVED && (last?.isOpen || isSameValue(last?.content, content));
    return holds ? last : undefined;
  }

  /** Whether it holds what the user entered from that time on. */
  holdsUsers(holder: Holder, since: number, isSeenOnly?: boolean): boolean {
    const edit = this.standing(holder);
    return edit?.author === 'user' && edit.time >= since && !(isSeenOnly && edit.isAdopted);
  }

  /** What was written before that time has been saved. */
  saved(time: number): void {
    this.state.savedAt = Math.max(time, this.savedAt);
  }

  protected last({ field }: Pick<Holder, 'field'>): Edit | undefined {
    return this.state.latest.get(firstOf(field));
  }

  protected read({ kind, field }: Holder): unknown {
    return contentOf(kind, latestOf(field));
  }

  protected amend(edit: Edit, changes: Partial<Edit>): Edit {
    return Object.assign(edit, changes);
  }

  protected store({ field }: Holder, edit: Edit): Edit {
    const { previous } = edit;
    // A save may yet be refused, and an agent's edit must then find its way back.
    const isHistory = previous && previous.time < this.savedAt && previous.author !== 'agent';
    if (isHistory) this.amend(previous, { previous: undefined });
    this.state.latest.set(firstOf(field), edit);
    return edit;
  }

  /** A run of keystrokes is one edit. */
  private add(holder: Holder, author: Author): Edit {
    const { time } = this.state;
    const last = this.last(holder);
    const previous = (last?.author === author && last.time === time && last.previous) || last;
    return this.store(holder, { author, time, content: this.read(holder), previous });
  }
}

/** A Signal Form makes a date's or a time's field dirty by itself, as it first checks the input. */
function isEdited(field: Field): boolean {
  const { dirty, touched } = field.flags();
  const isSelfDirtied = ({ element }: Binding): boolean =>
    element.matches('[type^=date], [type=time], [type=week], [type=month]');
  return dirty && (touched || !field.bindings().some(isSelfDirtied));
}
