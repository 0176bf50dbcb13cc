import { provideExperimentalWebMcpForms } from '@angular/forms/signals';
import { createApplication } from '@angular/platform-browser';
import { ModelContextService, provideModelContext } from 'ngx-model-context';
import { firstCalls } from './first-calls';
import * as forms from './form-scenes';
import * as large from './large-scenes';
import * as lists from './list-scenes';
import * as presses from './press-scenes';
import * as tools from './tool-scenes';
import { Stage } from './stage';

// The runner sets a scene by name, and gets back a function that times one round of it.
void createApplication({
  providers: [provideModelContext(), provideExperimentalWebMcpForms()],
}).then((app) => {
  const stage = new Stage(app, app.injector.get(ModelContextService));
  Object.assign(window, {
    stage,
    scenes: { ...forms, ...large, ...lists, ...presses, ...tools, firstCalls },
  });
});
