import {
  afterRenderEffect,
  computed,
  CSP_NONCE,
  DOCUMENT,
  effect,
  inject,
  Injectable,
  linkedSignal,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, NEVER } from 'rxjs';
import { Timeline } from '../timeline/timeline';

/** In pixels. */
const ROOM_BESIDE = 900;
/** Under a page that is lower than this, the panel would have no room to work in. */
const ROOM_UNDER = 520;
const MIN_PANEL = { right: 300, bottom: 160 };
const MIN_PAGE = { right: 260, bottom: 120 };
const FOLDED = 48;
const FULL_FOOTER = 340;

/** Where the panel is and how large. The page gives up that room, so the panel covers none of it. */
@Injectable()
export class Dock {
  private readonly document = inject(DOCUMENT);
  private readonly nonce = inject(CSP_NONCE);
  private readonly timeline = inject(Timeline);
  private readonly window = this.document.defaultView;
  private readonly viewport = toSignal(
    (this.window ? fromEvent(this.window, 'resize') : NEVER).pipe(map(() => this.measure())),
    { initialValue: this.measure() },
  );
  private readonly wantedSide = signal<'right' | 'bottom' | undefined>(undefined);
  private readonly wantedSize = signal<{ right?: number; bottom?: number }>({});

  readonly open = signal(false);
  readonly fitsBeside = computed(() => this.viewport().right >= MIN_PANEL.right + MIN_PAGE.right);
  readonly side = computed(() => {
    if (!this.fitsBeside()) return 'bottom';
    const { right, bottom } = this.viewport();
    return this.wantedSide() ?? (right >= ROOM_BESIDE || bottom < ROOM_UNDER ? 'right' : 'bottom');
  });
  readonly min = computed(() => MIN_PANEL[this.side()]);
  readonly max = computed(() => this.viewport()[this.side()] - MIN_PAGE[this.side()]);

  /** Under the page, the panel takes height that the user needs to check a form. */
  readonly folded = linkedSignal(() => this.side() === 'bottom' && !!this.timeline.waiting());

  readonly size = computed(() => {
    if (this.folded()) return FOLDED;
    const { right, bottom } = this.viewport();
    const usual = this.side() === 'right' ? Math.min(430, right * 0.38) : bottom * 0.5;
    const wanted = this.wantedSize()[this.side()] ?? usual;
    return Math.round(Math.max(this.min(), Math.min(wanted, this.max())));
  });

  /** Its footer has no room for the count of tools. */
  readonly isNarrow = computed(() => this.side() === 'right' && this.size() < FULL_FOOTER);

  constructor() {
    effect((onCleanup) => {
      if (this.open()) onCleanup(this.makeRoom(this.side(), `${this.size()}px`));
    });
    // The form was scrolled into sight for the room that the page had then.
    afterRenderEffect(() => {
      if (!this.open() || !this.timeline.waiting()) return;
      this.folded();
      this.document.querySelector('.tool-submit-active')?.scrollIntoView({ block: 'nearest' });
    });
  }

  switchSide(): void {
    this.wantedSide.set(this.side() === 'right' ? 'bottom' : 'right');
  }

  resize(size: number): void {
    this.wantedSize.update((sizes) => ({ ...sizes, [this.side()]: size }));
  }

  /** Moves the panel's edge to a point in the window. */
  dragTo({ clientX, clientY }: PointerEvent): void {
    this.resize(this.viewport()[this.side()] - (this.side() === 'right' ? clientX : clientY));
  }

  private measure(): { right: number; bottom: number } {
    return { right: this.window?.innerWidth ?? 0, bottom: this.window?.innerHeight ?? 0 };
  }

  /** Returns the function that gives the room back. */
  private makeRoom(side: string, size: string): () => void {
    const root = this.document.documentElement;
    const own = getComputedStyle(root);
    const widen = (name: string): [string, string] => [
      name,
      `calc(${own.getPropertyValue(name).replace(/^(auto)?$/, '0px')} + ${size})`,
    ];
    const styles = [
      widen(`padding-${side}`),
      widen(`scroll-padding-${side}`),
      [`--model-context-inspector-${side}`, size],
    ];
    const before = styles.map(([name]) => [name, root.style.getPropertyValue(name)]);
    for (const [name, value] of styles) root.style.setProperty(name, value);
    // The CDK centres its dialogs in the window, where the panel would cover their buttons.
    const sheet = this.document.createElement('style');
    sheet.nonce = this.nonce ?? '';
    sheet.textContent = `.cdk-global-overlay-wrapper { box-sizing: border-box; padding-${side}: ${size} }`;
    this.document.head.append(sheet);
    return () => {
      sheet.remove();
      for (const [name, value] of before) root.style.setProperty(name, value);
    };
  }
}
