import { NgTemplateOutlet } from '@angular/common';
import { Component, computed, effect, input, signal } from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { Snippet } from './snippet';
import { watchGaps } from './watch-gaps';

/** Lists what agents cannot reach. The entry under the pointer, or else with the focus, is outlined, in view. */
@Component({
  selector: 'mc-coverage-view',
  imports: [NgTemplateOutlet, Snippet],
  templateUrl: './coverage-view.html',
})
export class CoverageView {
  readonly tools = input.required<readonly ToolInfo[]>();

  protected readonly gaps = watchGaps(this.tools);

  /** An entry keeps its key from one look to the next, and so its focus. */
  protected readonly entries = computed(() => {
    const counts = new Map<string, number>();
    return (this.gaps() ?? []).map((gap) => {
      const label = `${gap.kind} ${gap.name}`;
      counts.set(label, (counts.get(label) ?? 0) + 1);
      return { ...gap, key: `${label} ${counts.get(label)}` };
    });
  });
  protected readonly onPage = computed(() => this.entries().filter((each) => !each.isInFrame));
  protected readonly inFrame = computed(() => this.entries().filter((each) => each.isInFrame));
  protected readonly pointed = signal<string | undefined>(undefined);
  protected readonly focused = signal<string | undefined>(undefined);

  readonly outlined = computed(() => {
    const key = this.pointed() ?? this.focused();
    return this.entries().find((entry) => entry.key === key)?.elements ?? [];
  });

  private readonly firstOutlined = computed((): HTMLElement | undefined => this.outlined()[0]);

  constructor() {
    effect((onCleanup) => {
      const element = this.firstOutlined();
      if (!element) return;
      // It also knows of a scrolling box that hides the element.
      const observer = new IntersectionObserver(
        ([{ isIntersecting }]) => {
          observer.disconnect();
          if (!isIntersecting) this.reveal(element);
        },
        { rootMargin: '-10% 0px' },
      );
      observer.observe(element);
      onCleanup(() => observer.disconnect());
    });
  }

  /** The keyboard takes over from a pointer that rests on another entry. */
  protected focus(key: string): void {
    this.focused.set(key);
    this.pointed.set(undefined);
  }

  protected reveal(element: HTMLElement): void {
    const isTall = element.offsetHeight > innerHeight / 3;
    element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest' });
  }
}
