import { inject, InjectionToken, PendingTasks, signal } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { disabled, form } from '@angular/forms/signals';
import { debounceTime, map, type Observable, Subject } from 'rxjs';
import { plain } from './snapshot';

/** Which of its values a form starts with: `empty`, `filled`, or `new` for `null` and no read tool. */
export const START = new InjectionToken<string>('start');

const SIZES = [
  { id: 1, name: 'Small' },
  { id: 2, name: 'Medium' },
  { id: 3, name: 'Large', disabled: true },
  { id: 4, name: 'Huge' },
];

const place = (label: string, ...children: object[]) => ({
  key: label.toLowerCase(),
  label,
  title: label,
  ...(children.length ? { children } : { isLeaf: true }),
});

const matching = (text: unknown) =>
  SIZES.filter(({ name }) => text && name.toLowerCase().includes(`${text}`.toLowerCase()));

/** What the cases' templates can use. */
export abstract class Page {
  readonly sizes = SIZES;
  readonly words = SIZES.map(({ name }) => name);
  readonly labelled = SIZES.map(({ id, name, disabled }) => ({ value: id, label: name, disabled }));
  readonly groups = [
    { label: 'Usual', items: this.labelled.slice(0, 2) },
    { label: 'Rare', items: this.labelled.slice(2) },
  ];
  readonly places = [
    place(
      'Europe',
      place('France', place('Lyon'), { ...place('Nice'), disabled: true, selectable: false }),
      place('Malta'),
    ),
    place('Asia'),
  ];
  /** Options that arrive after the first render. */
  readonly later = signal([]);
  /** Options that arrive some time after a search. */
  readonly found = signal([]);
  readonly typed = new Subject<string>();
  readonly tags = signal<string[]>([]);
  readonly lock = signal('');
  readonly handled: unknown[] = [];
  readonly saved: unknown[] = [];
  readonly first = this.day(5);
  readonly last = this.day(25);

  readonly isTwentieth = (date) => (date.day ?? date.getDate()) === 20;
  readonly isNotTwentieth = (date) => !date || !this.isTwentieth(date);
  readonly isNotTwentiethText = (day: string) => !day.includes('-20', 7);
  readonly barredDays = [this.day(20)];
  readonly night = () => [0, 1, 2, 3];
  readonly nameOf = (size) => size?.name ?? '';
  readonly sameId = (a, b) => a?.id === b?.id;
  readonly suggest = (text: Observable<string>) => text.pipe(debounceTime(20), map(matching));
  readonly suggestWords = (text: Observable<string>) =>
    this.suggest(text).pipe(map((sizes) => sizes.map(this.nameOf)));

  protected readonly start = this.starts()[inject(START)] ?? null;
  /** With a read tool, a schema lists nothing as required. */
  readonly readTool = inject(START) === 'new' ? undefined : 'read';

  constructor() {
    const done = inject(PendingTasks).add();
    setTimeout(() => (this.later.set(SIZES), done()));
    this.typed.subscribe((text) => this.find(text));
    if (Array.isArray(this.start)) this.tags.set(this.start);
  }

  abstract starts(): Record<string, any>;
  abstract state(): object;

  /** A day of this month, which is the one that an empty picker opens on. */
  day(day: number, hours = 0) {
    const now = new Date();
    return new Date(now.getFullYear(), now.getMonth(), day, hours);
  }

  find(text: string) {
    setTimeout(() => this.found.set(matching(text)), 30);
  }

  addTag(event) {
    if (event.value) this.tags.update((tags) => [...tags, event.value]);
    event.chipInput.clear();
  }

  removeTag(tag: string) {
    this.tags.update((tags) => tags.filter((each) => each !== tag));
  }

  log(output: string, payload: unknown) {
    this.handled.push([output, plain(payload)]);
  }

  setLock(way: string) {
    this.lock.set(way);
  }

  save(event?) {
    this.saved.push(plain(this.state()).model);
    event?.respondWith?.(Promise.resolve());
  }
}

export abstract class ReactivePage extends Page {
  // With `x` alone, disabling it would disable the whole form.
  readonly group = new FormGroup({ x: new FormControl(this.start), spare: new FormControl('') });
  readonly formlyModel = { x: this.start };

  state() {
    const { value, dirty, touched } = this.group.controls.x;
    return { model: value, dirty, touched };
  }

  override setLock(way: string) {
    super.setLock(way);
    if (way === 'form') this.group.controls.x.disable();
  }
}

export abstract class SignalPage extends Page {
  readonly form: any = form(
    signal<{ x: string }>({ x: this.start }),
    (path) => disabled(path.x, () => this.lock() === 'form'),
    { submission: { action: async () => this.save() } },
  );

  state() {
    return { model: this.form().value().x, dirty: this.form().dirty() };
  }
}

export abstract class NgModelPage extends Page {
  x = this.start;

  state() {
    return { model: this.x };
  }
}
