import { NgZone } from '@angular/core';
import { withAncestors } from 'ngx-model-context/internal/see';
import type { Setting } from './setting';

/** Keeps what was made of an element until the element changes, so that reading it in parts stays linear. */
export class KeptUntilChange<T> {
  private readonly observer: MutationObserver;
  private kept: { value: T; size: string } | undefined;

  constructor(private readonly setting: Setting) {
    this.observer = setting.injector
      .get(NgZone)
      .runOutsideAngular(() => new MutationObserver(() => this.forget()));
  }

  /** `make` may name elements in shadow roots, whose changes count too. */
  get(make: (watch: (inner: Node) => void) => T): T {
    const { element } = this.setting;
    // A style from outside may hide a part, which changes the size.
    const size = `${element.scrollHeight} ${element.scrollWidth}`;
    if (this.observer.takeRecords().length || this.kept?.size !== size || !element.scrollHeight)
      this.forget();
    if (this.kept) return this.kept.value;
    const watch = (node: Node): void =>
      this.observer.observe(node, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    for (const outer of withAncestors(element).slice(1))
      this.observer.observe(outer, { attributes: true });
    watch(element);
    if (element.shadowRoot) watch(element.shadowRoot);
    this.kept = { value: make(watch), size };
    return this.kept.value;
  }

  forget(): void {
    this.kept = undefined;
    this.observer.disconnect();
  }
}
