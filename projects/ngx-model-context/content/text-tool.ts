import { Directive } from '@angular/core';
import { ContentTool } from './content-tool';

/** Lets agents read a record's page or a dashboard's figures. They get only what a person sees. */
@Directive({ selector: '[toolText][toolname]' })
export class TextTool extends ContentTool {
  constructor() {
    super();
    this.connect('text');
  }
}
