import { Pipe, PipeTransform } from '@angular/core';
import { Editor } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { Bold, ClassicEditor, Essentials, Paragraph } from 'ckeditor5';

// Pipes give each generated form an editor of its own, with no code in its class.

@Pipe({ name: 'tiptap' })
export class TiptapPipe implements PipeTransform {
  transform(content: null) {
    return new Editor({ extensions: [StarterKit], content });
  }
}

const CKEDITOR = {
  editor: ClassicEditor,
  config: { licenseKey: 'GPL', plugins: [Essentials, Paragraph, Bold] },
};

@Pipe({ name: 'ckeditor' })
export class CkeditorPipe implements PipeTransform {
  transform(settings: null | typeof CKEDITOR) {
    return settings ?? CKEDITOR;
  }
}
