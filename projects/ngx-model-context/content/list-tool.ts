import { Directive, input } from '@angular/core';
import { ContentTool } from './content-tool';

/** Lets agents read, search, sort and page through a table or a list. They get only what a person sees. */
@Directive({ selector: 'table[toolname], [toolList][toolname]' })
export class ListTool extends ContentTool {
  /** The name of a second tool, which presses the buttons in the rows. */
  readonly toolRowActions = input<string | null>();
  /** The labels of the row buttons that the user must agree to first, with commas between them. */
  readonly toolRowConfirm = input<string | null>();
  /** The name of a third tool, which selects rows by their boxes. */
  readonly toolRowSelect = input<string | null>();
  /** How many records the whole list has, where only the app knows. */
  readonly toolTotal = input<number | string | null>();

  constructor() {
    super();
    this.connect('list');
  }
}
