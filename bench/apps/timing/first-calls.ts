import { mountFields, newValues } from './form-scenes';
import { ensure, type Stage, time } from './stage';
import { INPUT, register } from './tool-scenes';

/** The delays that come once a page. */
export async function firstCalls(stage: Stage): Promise<Record<string, number>> {
  register(stage, 'library', ['first']);
  const call = await stage.caller('first');
  const firstCall = await time(async () => ensure((await call(INPUT)).found, 'first'));

  const form = (await mountFields(stage, 'library', 50)).instance;
  const fill = await stage.caller(form.name);
  return {
    'From start-up until the lazy runtime is ready': await stage.runtimeDelay,
    'The first call of a tool': firstCall,
    'The first call of a form of 50 fields': await time(async () =>
      ensure((await fill(newValues(form))).ok, 'form'),
    ),
  };
}
