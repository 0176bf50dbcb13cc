import { inputsOf } from './inputs';

const SECRET_TOKEN = /(^|\s)(cc-\S+|one-time-code|\S+-password)(\s|$)/i;

// A "show password" button changes an input's type, not what it holds.
const secrets = new WeakSet<Node>();

export function holdsSecret(element: HTMLElement): boolean {
  return [element, ...inputsOf(element)].some((input) => {
    noteSecret(input, 'type', input.getAttribute('type'));
    noteSecret(input, 'autocomplete', input.getAttribute('autocomplete'));
    return secrets.has(input);
  });
}

/** Remembers the input as a secret if this attribute value, present or past, marks one. */
export function noteSecret(input: Node, attribute: string | null, value: string | null): void {
  if (!value) return;
  const isSecret =
    attribute === 'type'
      ? /^(password|file)$/i.test(value)
      : attribute === 'autocomplete' && SECRET_TOKEN.test(value);
  if (isSecret) secrets.add(input);
}
