import type { CallFailure, Issue } from 'ngx-model-context/internal';
import type { Writes } from './requests/app-request';

/** What a form's or a button's own code has said. */
export interface OwnOutcome {
  /** It has come to a good end: a form's `action`, or a `response` to the agent. */
  readonly endedWell?: 'action' | 'response';
  readonly value?: unknown;
  /** What it threw. A `ToolError` has a code, and an `HttpErrorResponse` a status. */
  readonly thrown?: {
    readonly error: unknown;
    readonly code?: string;
    readonly status?: number;
    /** The app's own subscriber has had it too. */
    readonly isHandled?: boolean;
  };
  /** Why the call could not do all that it was asked to. */
  readonly stopped?: CallFailure;
  /** The errors that the action returned, or that the form shows since. */
  readonly errors?: { readonly issues: readonly Issue[]; readonly areReturned: boolean };
  readonly isSubmitting?: boolean;
}

/** What became of the last dialog in which the app asked the user. */
export interface DialogAnswer {
  /** `inside` is a press or Enter in it, and `outside` is Escape or a click beside it. */
  readonly closedBy: 'inside' | 'outside' | 'agent' | 'itself';
  /** The button that the user pressed in it, or else in the dialog before it. */
  readonly label?: string;
  /** It had one button, so it told something and asked nothing. */
  readonly isNotice: boolean;
  /** The app's own code had come to a good end before the answer. */
  readonly hadEndedWell: boolean;
  readonly writesBefore: Writes;
  readonly writesAfter: Writes;
}

/** What the record holds once the page has come to rest. An answer is made of this alone. */
export interface Evidence extends OwnOutcome {
  readonly writes: Writes;
  /** It is left out where other origins may call the tool, or where the app's outcome says all. */
  readonly page?: object;
  readonly dialog?: DialogAnswer;
  /** The form has closed, been reset or left the page. */
  readonly formWent?: boolean;
  /** The user said no to the app's `confirm()` or `prompt()`. */
  readonly wasDeclined?: boolean;
  readonly hadError?: boolean;
  readonly isLoading?: boolean;
  readonly isLeaving?: boolean;
  /** There was no request, navigation, message or dialog. */
  readonly isEmpty?: boolean;
  readonly hasContentChanged?: boolean;
  /** The page has a dialog, a download or a new tab to tell of. */
  readonly hasNews?: boolean;
  readonly mayRetry?: boolean;
  readonly strayStatus?: number;
  /** The status of a read that failed on the page that it opened. */
  readonly loadFailed?: number;
}
