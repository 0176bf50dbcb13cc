const HEADING = 'An agent needs your approval';

// A constructed sheet, which a strict CSP allows where it forbids a <style> element.
const STYLES = `
[data-tool-confirm] {
  box-sizing: border-box; width: min(26rem, 100vw - 2rem); margin: auto; padding: 1.5rem;
  border: 1px solid light-dark(#d0d4da, #4a4f57); border-radius: 0.75rem;
  background: light-dark(#fff, #22252a); color: light-dark(#1b1e23, #eef0f3);
  box-shadow: 0 1rem 3rem #0005; font: 1rem/1.45 system-ui, sans-serif; text-align: start;
}
[data-tool-confirm]::backdrop { background: #0008; }
[data-tool-confirm] h2 {
  margin: 0; color: light-dark(#555c66, #b4bac3); font: 600 0.875rem/1.45 system-ui, sans-serif;
}
[data-tool-confirm] p {
  margin: 0.5rem 0 1.5rem; color: inherit; font-size: 1.125rem;
  white-space: pre-line; overflow-wrap: anywhere;
}
[data-tool-confirm] div { display: flex; justify-content: end; gap: 0.75rem; }
[data-tool-confirm] button {
  min-width: 6rem; min-height: 2.75rem; padding: 0 1rem; cursor: pointer;
  border: 1px solid light-dark(#767d87, #8b929c); border-radius: 0.5rem;
  background: none; color: inherit; font: inherit; font-weight: 600;
}
[data-tool-confirm] button + button {
  border-color: transparent; background: light-dark(#1a56c4, #9cc0ff); color: light-dark(#fff, #10213f);
}
[data-tool-confirm] button:focus { outline: 2px solid light-dark(#1a56c4, #9cc0ff); outline-offset: 2px; }
`;

/** Shows the question as text in a modal dialog, and resolves to whether the user agreed. */
export function askInDialog(
  document: Document,
  question: string,
  signal: AbortSignal,
): Promise<boolean> {
  signal.throwIfAborted();
  const make = <K extends keyof HTMLElementTagNameMap>(
    tag: K,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[K] => {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  };
  const text = Object.assign(make('p', question), { id: 'tool-confirm-question', dir: 'auto' });
  const no = Object.assign(make('button', 'No'), { autofocus: true });
  const yes = make('button', 'Yes');
  const dialog = make('dialog', make('h2', HEADING), text, make('div', no, yes));
  dialog.setAttribute('data-tool-confirm', '');
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-label', HEADING);
  dialog.setAttribute('aria-describedby', text.id);
  if (getComputedStyle(document.body).colorScheme === 'normal') {
    dialog.style.colorScheme = 'light dark';
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  return new Promise((resolve) => {
    const end = (agrees: boolean): void => {
      // Closing, unlike removing, gives the focus back to where it was.
      dialog.close();
      dialog.remove();
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
      resolve(agrees);
    };
    // The second click of a double click was meant for the question before this one.
    yes.addEventListener('click', ({ isTrusted, detail }) => isTrusted && detail < 2 && end(true));
    no.addEventListener('click', () => end(false));
    dialog.addEventListener('close', () => end(false));
    signal.addEventListener('abort', () => end(false));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    document.body.append(dialog);
    dialog.showModal();
  });
}
