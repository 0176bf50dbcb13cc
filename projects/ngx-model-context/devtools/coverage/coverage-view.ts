import { Component, computed, input, signal } from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import type { PlacedGap } from 'ngx-model-context/internal/coverage';
import { watchGaps } from './watch-gaps';

/** Lists what agents cannot reach. The entry under the pointer, or else with the focus, is outlined. */
@Component({ selector: 'mc-coverage-view', templateUrl: './coverage-view.html' })
export class CoverageView {
  readonly tools = input.required<readonly ToolInfo[]>();

  private readonly gaps = watchGaps(this.tools);

  /** An entry keeps its key from one look to the next, and so its focus. */
  protected readonly entries = computed(() => {
    const counts = new Map<string, number>();
    return this.gaps().map((gap) => {
      const label = `${gap.kind} ${gap.name}`;
      counts.set(label, (counts.get(label) ?? 0) + 1);
      return { ...gap, key: `${label} ${counts.get(label)}` };
    });
  });
  protected readonly pointed = signal<string | undefined>(undefined);
  protected readonly focused = signal<string | undefined>(undefined);
  protected readonly copied = signal<{ key: string; done: boolean } | undefined>(undefined);

  readonly outlined = computed(() => {
    const key = this.pointed() ?? this.focused();
    return this.entries().find((entry) => entry.key === key)?.elements ?? [];
  });

  /** The keyboard takes over from a pointer that rests on another entry. */
  protected focus(key: string): void {
    this.focused.set(key);
    this.pointed.set(undefined);
  }

  protected reveal({ elements: [element] }: PlacedGap): void {
    const isTall = element.offsetHeight > innerHeight / 3;
    element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest' });
  }

  /** Where the browser refuses the clipboard, the text is selected for the user to copy. */
  protected async copy(key: string, code: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.textContent);
      this.copied.set({ key, done: true });
    } catch {
      getSelection()?.selectAllChildren(code);
      this.copied.set({ key, done: false });
    }
  }
}
