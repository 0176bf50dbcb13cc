import { Injectable } from '@angular/core';

/** Whether one field is offered to agents, and if not, why not. */
export interface FieldReport {
  readonly path: string;
  readonly offered: boolean;
  readonly reason?: string;
  readonly fix?: string;
}

/** Lets the inspector ask the living forms about their fields. */
@Injectable({ providedIn: 'root' })
export class FormReports {
  /** Each answers only for its own tool's name. */
  readonly sources = new Set<(toolName: string) => FieldReport[] | undefined>();

  read(toolName: string): FieldReport[] | undefined {
    return [...this.sources].map((source) => source(toolName)).find(Boolean);
  }
}
