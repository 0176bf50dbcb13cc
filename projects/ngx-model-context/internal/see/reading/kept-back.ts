import { holdsSecret, PAGE_PARTS, REVEALED_SECRETS } from 'ngx-model-context/internal/see';

const MAY_BE_SECRET = 'input[type=password], input[autocomplete]';
/** Shorter values would match by chance. */
const SHORTEST = 3;

/** What the page's secret fields hold, in a form tool or not. The app may repeat it in its text. */
export function secretsOnPage(): string[] {
  const inputs = Array.from(document.querySelectorAll<HTMLInputElement>(MAY_BE_SECRET));
  const revealed = [...REVEALED_SECRETS].filter(([, holder]) => holder.isConnected);
  const parts = [...PAGE_PARTS];
  // A form knows which of its own secrets the app has exposed.
  const isServed = (input: Element): boolean =>
    parts.some((part) => part.secretTexts && part.element.contains(input));
  const values = [...inputs.filter(holdsSecret), ...revealed.map(([input]) => input)]
    .filter((input) => !isServed(input))
    .map(({ value }) => value);
  return [
    ...parts.flatMap((part) => part.secretTexts?.() ?? []),
    ...values.filter((value) => value.length >= SHORTEST),
  ];
}

/** What no message or label may pass on: the secrets, and the values that forms do not offer. */
export function unofferedOnPage(): string[] {
  // A shut dialog may keep its form, which offers nothing then. The page may well show those values.
  const parts = [...PAGE_PARTS].filter(({ element }) => element.isConnected);
  return [...secretsOnPage(), ...parts.flatMap((part) => part.unofferedTexts?.() ?? [])];
}
