import { type Case, type Kit, MODULES, type Step } from '../support/case';

const TEXT = 'Dear <b>Ada</b>,\nthanks';

const write: Step = async (page) => {
  await page.locator('form [contenteditable=true]').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type(TEXT, { delay: 5 });
};

const editor = (html: string): Case => ({
  html,
  empty: "''",
  filled: "'<p>Old</p>'",
  person: [write],
  send: TEXT,
  keyByKey: true,
});

const EDITORS = {
  Quill: '<quill-editor field [modules]="{ toolbar: false }" />',
  TipTap: '<tiptap-editor field [editor]="null | tiptap" outputFormat="html" />',
  CKEditor:
    '<ckeditor field [editor]="(null | ckeditor).editor" [config]="(null | ckeditor).config" />',
};

export const richText: Kit = {
  adapted: true,
  imports: {
    'ngx-quill': 'QuillEditorComponent',
    'ngx-tiptap': 'TiptapEditorDirective',
    '@ckeditor/ckeditor5-angular': 'CKEditorModule',
    '../editors': 'CkeditorPipe, TiptapPipe',
  },
  styles: [`${MODULES}/quill/dist/quill.snow.css`],
  cases: Object.fromEntries(Object.entries(EDITORS).map(([name, html]) => [name, editor(html)])),
  withheld: Object.fromEntries(
    Object.entries(EDITORS).map(([name, html]) => [
      `${name} with bold text`,
      {
        html,
        empty: "'<p>An <strong>old</strong> note</p>'",
        filled: "'<p><strong>Old</strong></p>'",
      },
    ]),
  ),
};
