import { Injectable } from '@angular/core';

/** A question on its way to the user. */
export interface Question {
  /** The signal of the call that asks. */
  readonly callSignal: AbortSignal;
  /** The app's `withConfirmation`, if it has one. */
  readonly askTheAppsWay: (() => unknown) | undefined;
  askInDialog(): unknown;
}

/** Gets the user's yes or no. The test kit replaces it. */
@Injectable({ providedIn: 'root' })
export class Consent {
  ask(question: Question): unknown {
    return (question.askTheAppsWay ?? question.askInDialog)();
  }
}
