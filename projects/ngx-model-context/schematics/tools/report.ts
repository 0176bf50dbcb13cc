import ts from 'typescript';
import { Edits } from '../source/edits';
import { TemplateSource } from './template/parse';

type Source = Pick<TemplateSource, 'path' | 'fileText' | 'offset'>;

interface Entry {
  readonly source: Source;
  readonly at: number;
  readonly text: string;
}

interface Line {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

/** What a run added and what it left, by file and line. Lines are those of the files as written. */
export class Report {
  private readonly additions: Entry[] = [];
  private readonly leftovers: Entry[] = [];

  constructor(private readonly edits: Edits) {}

  added(source: Source, at: number, text: string): void {
    this.additions.push({ source, at, text });
  }

  addedFile(path: string, text: string): void {
    this.added({ path, fileText: '', offset: 0 }, 0, text);
  }

  left(source: Source, at: number, text: string): void {
    this.leftovers.push({ source, at, text });
  }

  leftInCode(node: ts.Node, text: string): void {
    const { fileName: path, text: fileText } = node.getSourceFile();
    this.left({ path, fileText, offset: 0 }, node.getStart(), text);
  }

  toString(): string {
    const added = this.additions.map((entry) => this.lineOf(entry));
    const left = this.leftovers.map((entry) => this.lineOf(entry));
    const ending = added.length
      ? 'Review the diff, and the descriptions most of all: they are what an agent goes by.'
      : 'There was nothing to add.';
    return [...section('Added', added), ...section('Left as it was', left), ending].join('\n');
  }

  private lineOf({ source: { path, fileText, offset }, at, text }: Entry): Line {
    const before = fileText.slice(0, offset + at).split('\n').length;
    return { path, line: before + this.edits.linesAddedBefore(path, offset + at), text };
  }
}

function section(title: string, lines: readonly Line[]): string[] {
  const sorted = lines.toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
  const rows = new Set(sorted.map(({ path, line, text }) => `  ${path.slice(1)}:${line}  ${text}`));
  return rows.size ? [`${title}:`, ...rows, ''] : [];
}
