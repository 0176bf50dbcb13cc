import { fold, Matcher } from 'ngx-model-context/internal/spellings';
import { type Choice, type Choices, isObject } from '../survey/choices';

const MAX_LISTED = 20;

export type Match<T> = { readonly found: T } | { readonly miss: string };

const matchers = new WeakMap<Choices, Matcher<Choice>>();

function matcherOf(choices: Choices): Matcher<Choice> {
  if (!matchers.has(choices)) matchers.set(choices, new Matcher(choices.all, ({ names }) => names));
  return matchers.get(choices)!;
}

/** The choices, disabled ones too, that have this key or else are called so. */
export function choicesCalled(choices: Choices, sent: unknown): Choice[] {
  const exact = choices.byKey.get(sent);
  if (exact) return [exact];
  if (isObject(sent) || sent === null) return [];
  const called = matcherOf(choices).find(sent as string);
  if (called.length) return called;
  return new Matcher(choices.all, ({ ownLabel }) => [ownLabel]).find(sent as string);
}

export function matchChoice(choices: Choices, sent: unknown): Match<Choice> {
  const called = choicesCalled(choices, sent);
  const [choice, other] = called;
  if (choice && !other && !choice.disabled) return { found: choice };
  const said = JSON.stringify(sent).slice(0, 100);
  if (other) return { miss: `${said} fits several choices: send one of ${list(called)}` };
  const cause = choice
    ? 'is disabled, so the user could not choose it either'
    : 'matches no single choice';
  const { enabled } = choices;
  if (!enabled.length) return { miss: `${said} ${cause}` };
  const isShort = enabled.length <= MAX_LISTED;
  const offer = isShort
    ? `It must be one of ${list(enabled)}`
    : `The nearest are: ${list(nearest(enabled, sent))}`;
  return { miss: `${said} ${cause}. ${offer}` };
}

/** The keys for a list of choices, which may have been sent as one text. */
export function matchChoices(choices: Choices, sent: unknown): Match<unknown[]> {
  const items = typeof sent === 'string' ? matcherOf(choices).split(sent) : [sent].flat();
  const keys = new Set<unknown>();
  for (const item of items) {
    const match = matchChoice(choices, item);
    if ('miss' in match) return match;
    if (keys.has(match.found.key)) return { miss: 'must not hold the same item twice' };
    keys.add(match.found.key);
  }
  return { found: [...keys] };
}

/** Whether it is the label of the option that stands for no value. */
export function isEmptyChoice(choices: Choices, sent: unknown): boolean {
  if (!choices.empty || typeof sent !== 'string' || choicesCalled(choices, sent).length)
    return false;
  return new Matcher([choices.empty], ({ label }) => [label]).find(sent).length > 0;
}

function list(choices: readonly Choice[]): string {
  return choices
    .slice(0, MAX_LISTED)
    .map(({ key, title }) => JSON.stringify(key) + (title && title !== key ? ` (${title})` : ''))
    .join(', ');
}

function nearest(choices: readonly Choice[], sent: unknown): Choice[] {
  const text = fold(String(sent)).slice(0, 100);
  const pairs = Array.from({ length: Math.max(text.length - 1, 1) }, (_, at) =>
    text.slice(at, at + 2),
  );
  return choices
    .map((choice) => {
      const name = fold(`${choice.title} ${choice.key}`);
      return {
        choice,
        score: pairs.filter((pair) => name.includes(pair)).length - name.length / 1000,
      };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ choice }) => choice);
}
