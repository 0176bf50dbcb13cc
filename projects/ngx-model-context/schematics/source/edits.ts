import { Tree } from '@angular-devkit/schematics';
import { isUtf8 } from 'node:buffer';
import { readFile } from './files';

export interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** Insertions at the offsets of files as they were read. Nothing is ever removed. */
export class Edits {
  private readonly byFile = new Map<string, Insertion[]>();

  constructor(private readonly tree: Tree) {}

  /** A file in another encoding would not keep its bytes. */
  canEdit(path: string): boolean {
    return isUtf8(this.tree.read(path)!);
  }

  insert(path: string, ...insertions: Insertion[]): void {
    this.byFile.set(path, [...(this.byFile.get(path) ?? []), ...insertions]);
  }

  linesAddedBefore(path: string, offset: number): number {
    const before = (this.byFile.get(path) ?? []).filter(({ at }) => at <= offset);
    return before.reduce((count, { text }) => count + text.split('\n').length - 1, 0);
  }

  commit(): void {
    for (const [path, insertions] of this.byFile) {
      this.tree.overwrite(path, splice(readFile(this.tree, path)!, insertions));
    }
  }
}

export function splice(text: string, insertions: readonly Insertion[]): string {
  let result = '';
  let copied = 0;
  for (const { at, text: inserted } of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(copied, at) + inserted;
    copied = at;
  }
  return result + text.slice(copied);
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** What starts a new line that is indented as the line with this offset is. */
export function newLineLike(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return lineEndOf(text) + line.slice(0, line.length - line.trimStart().length);
}
