import type { CallFailure, HandlerCall, Issue } from 'ngx-model-context/internal';
import type { ListSlot, ValueSlot } from '../survey/slot';

/** One thing that a call asks of the form, and whether the form allows it now. */
export type Step = Write | Resize | Obstacle;

export interface Write {
  readonly do: 'write';
  readonly path: string;
  readonly slot: ValueSlot;
  /** Tidied and checked. `null` clears. */
  readonly json: unknown;
  /** The digits as they were sent, where the number loses a leading zero. */
  readonly typed?: string;
  /** It is for a row that is not there yet, and was checked against a sample. */
  readonly isSample: boolean;
}

export interface Resize {
  readonly do: 'resize';
  readonly path: string;
  readonly slot: ListSlot;
  readonly length: number;
  readonly isSample: boolean;
}

export interface Obstacle {
  readonly do: 'stop';
  readonly path: string;
  readonly code: 'too_large' | 'not_writable' | 'invalid_input';
  readonly issues: readonly Issue[];
  /** What could clear it: a new value in any other field, one in a choice or checkbox, or waiting. */
  readonly clearedBy: 'nothing' | 'value' | 'switch' | 'time';
  /** The field is not on the page, and may be in a section: an `unseen` one, or `any`. */
  readonly mayBeIn?: 'unseen' | 'any';
  /** The value is not among the field's choices. */
  readonly isChoice?: boolean;
  readonly isSample: boolean;
}

const MESSAGES = {
  too_large: 'A list is too long.',
  not_writable: 'Some fields cannot be set by an agent. Leave them out, or ask the user.',
  invalid_input: 'The input does not fit the form. Correct the issues and call again.',
};

/** The failure for some obstacles, which says what had been written by then. */
export function toFailure(
  obstacles: readonly Obstacle[],
  written: readonly string[],
  call: Pick<HandlerCall, 'failure'>,
): CallFailure {
  const codes = Object.keys(MESSAGES) as Obstacle['code'][];
  const code = codes.find((each) => obstacles.some((obstacle) => obstacle.code === each))!;
  const state = written.length ? 'The paths in "written" were set.' : 'Nothing was written.';
  return call.failure(code, `${MESSAGES[code]} ${state} The form was not submitted.`, {
    issues: obstacles.flatMap((obstacle) => obstacle.issues),
    ...((written.length > 0 || code === 'not_writable') && { written }),
  });
}

/** An obstacle that nothing will clear. */
export function refusal(path: string, code: Obstacle['code'], message: string): Obstacle {
  return {
    do: 'stop',
    path,
    code,
    issues: [{ path, message }],
    clearedBy: 'nothing',
    isSample: false,
  };
}
