// Compiles only while nothing has disturbed the types that Angular gives `document.modelContext`.
import '@angular/core';
import 'ngx-model-context/forms';
import './shop/every-export';

void document.modelContext?.registerTool({
  name: 'round',
  description: 'Rounds a number.',
  inputSchema: { type: 'object', properties: { value: { type: 'number' } }, required: ['value'] },
  execute: ({ value }) => value.toFixed(),
});
