/** Shows the user what an agent has filled, with the classes that `styles.css` outlines. */
export class Marks {
  private readonly marked = new Map<string, ReadonlySet<Element>>();

  /** Puts the class on these elements, and takes it off those that had it before. */
  set(
    name: 'tool-form-active' | 'tool-submit-active' | 'tool-field-filled',
    elements: readonly Element[],
  ): void {
    const now = new Set(elements);
    for (const element of this.marked.get(name) ?? []) {
      if (!now.has(element)) element.classList.remove(name);
    }
    // `add` would count as a change of the DOM even where the class is there already.
    for (const element of now) element.classList.toggle(name, true);
    this.marked.set(name, now);
  }
}
