// Keeps every export in the bundle, so that the build fails on an import that Angular lacks.
import * as core from 'ngx-model-context';
import * as buttons from 'ngx-model-context/buttons';
import * as content from 'ngx-model-context/content';
import * as devtools from 'ngx-model-context/devtools';
import * as forms from 'ngx-model-context/forms';
import * as reactive from 'ngx-model-context/reactive-forms';
import * as router from 'ngx-model-context/router';

Object.assign(globalThis, {
  library: { core, buttons, content, devtools, forms, reactive, router },
});
