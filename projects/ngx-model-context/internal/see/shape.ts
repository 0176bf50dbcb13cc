/** The same for elements that look alike, as a list's cards do. Later classes tell of their state. */
export function shapeOf({ localName, classList }: Element): string {
  return `${localName}.${Array.from(classList).find((name) => !name.startsWith('ng-')) ?? ''}`;
}
