// Keeps every export in the bundle, so that the build fails on an import that Angular lacks.
import * as core from 'ngx-model-context';
import * as buttons from 'ngx-model-context/buttons';
import * as content from 'ngx-model-context/content';
import * as reactive from 'ngx-model-context/reactive-forms';
import * as router from 'ngx-model-context/router';

Object.assign(globalThis, { library: { core, buttons, content, reactive, router } });

export type * as devtools from 'ngx-model-context/devtools';
export type * as testing from 'ngx-model-context/testing';
