import { Clock } from 'ngx-model-context/internal/util';
import type { ControlAdapter } from './control-adapter';
import { send } from './send';

const EDITABLE =
  '[contenteditable]:not([contenteditable=false]), .ql-editor, .ProseMirror, .ck-editor__editable';
/** What an editor adds for its own use. */
const SCAFFOLDING = '.ProseMirror-separator, .ql-cursor, .ck-fake-selection-container';

/** An agent's text. A bare string is the model's own, and may be markup. */
class Plain {
  constructor(readonly text: string) {}
}

export const ADAPTERS: readonly ControlAdapter[] = [
  {
    selector: '*',
    // One that holds bound controls is an app's wrapper.
    matches: ({ element }) =>
      !element.querySelector('.ng-touched, .ng-untouched, quill-editor, p-editor, ckeditor'),
    held: ({ element }) => editableIn(element)?.innerHTML,
    read({ element, injector, value: held }) {
      const editable = editableIn(element);
      if (!editable) return { kind: 'text', locked: true };
      if (hasFormatting(editable)) return undefined;
      return {
        kind: 'text',
        multiline: true,
        focusTarget: editable,
        locked: editable.getAttribute('contenteditable') === 'false',
        toJson: () => textIn(editable),
        toModel: (text) => new Plain(text as string),
        async enter(value) {
          if (!(value instanceof Plain)) return false;
          const before = held();
          replaceText(editable, value.text);
          const clock = injector.get(Clock);
          return void (await clock.until(() => held() !== before, clock.deadlines.debounce));
        },
      };
    },
  },
];

function editableIn(element: HTMLElement): HTMLElement | undefined {
  const all = element.matches(EDITABLE)
    ? [element]
    : element.querySelectorAll<HTMLElement>(EDITABLE);
  return all.length === 1 ? all[0] : undefined;
}

/** Whether plain text would lose something: anything but bare paragraphs and line breaks. */
function hasFormatting(editable: HTMLElement): boolean {
  return Array.from(editable.querySelectorAll('*')).some((part) => {
    const isStyled = part.hasAttribute('style') || /(^|\s)ql-/.test(part.className);
    const isEmptyLine =
      !editable.textContent &&
      part.parentElement === editable &&
      !part.matches('img, hr, figure, iframe, video, table');
    return !part.closest(SCAFFOLDING) && !isEmptyLine && (isStyled || !part.matches('p, div, br'));
  });
}

function textIn(editable: HTMLElement): string {
  const read = (node: Node): string => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
    if (node.matches(SCAFFOLDING)) return '';
    // A break at the end only keeps an empty line open.
    if (node.localName === 'br') return node.nextSibling ? '\n' : '';
    return (
      (node !== editable && node.previousSibling ? '\n' : '') +
      Array.from(node.childNodes, read).join('')
    );
  };
  return read(editable).replaceAll('\u00a0', ' ');
}

/** Editors follow their element's changes as they follow typing. CKEditor undoes them, and has its own way. */
function replaceText(editable: HTMLElement, text: string): void {
  const { ckeditorInstance } = editable as { ckeditorInstance?: { setData(html: string): void } };
  const hasParagraphs = editable.firstElementChild?.localName === 'p';
  const lines = text.split('\n').map((line) => {
    const block = editable.ownerDocument.createElement(hasParagraphs ? 'p' : 'div');
    block.append(line || editable.ownerDocument.createElement('br'));
    return block;
  });
  if (ckeditorInstance)
    return ckeditorInstance.setData(
      lines.map((line) => (line.textContent ? line.outerHTML : '<p></p>')).join(''),
    );
  editable.replaceChildren(...(hasParagraphs ? lines : [lines[0].textContent, ...lines.slice(1)]));
  send(editable, 'input', { inputType: 'insertText', data: text });
}
