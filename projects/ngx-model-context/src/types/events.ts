/** Something that happened to a tool on the page, or to the list of them. */
export type ModelContextEvent =
  | { readonly type: 'toolactivated' | 'toolcancel'; readonly toolName: string }
  | { readonly type: 'toolchange' };

/** The start or the end of a call of one of this app's tools. The two share an `id`. */
export type ToolCallEvent =
  | {
      readonly type: 'start';
      readonly id: number;
      readonly toolName: string;
      /** As the agent sent it: not yet tidied or checked. */
      readonly input: unknown;
    }
  | {
      readonly type: 'end';
      readonly id: number;
      readonly toolName: string;
      readonly outcome: 'ok' | 'failed' | 'cancelled';
      /** What the agent gets. */
      readonly result: unknown;
      readonly durationMs: number;
    };
