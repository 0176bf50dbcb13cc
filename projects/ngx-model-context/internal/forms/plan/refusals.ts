import { LEFT_OUT, type LeftOut } from '../survey/left-out';

const LOCKED = 'cannot be set now: the user could not edit it either';
const FOR_USER = 'only the user can fill this: ask the user to fill it';

/** That the user could not edit a field either is said only where that is known. */
const REFUSALS: Record<keyof typeof LEFT_OUT, string> = {
  locked: LOCKED,
  disabled: LOCKED,
  loading: 'is still loading: try again in a moment',
  readonly: 'is read-only: if the page has another way to set it, ask the user to fill it',
  hidden: 'cannot be set now: it is not shown',
  absent: 'has no control that an agent can use now: if the page shows it, ask the user to fill it',
  secret: FOR_USER,
  kept: FOR_USER,
  unknown: FOR_USER,
  rowless: 'has no rows that an agent can fill, and cannot get any: ask the user to fill it',
};

/** What an agent is told that sends a field which is left out. */
export function refusalFor(leftOut: LeftOut): string {
  const kinds = Object.keys(LEFT_OUT) as (keyof typeof LEFT_OUT)[];
  return REFUSALS[kinds.find((kind) => LEFT_OUT[kind] === leftOut)!];
}
