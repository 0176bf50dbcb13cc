import { mountFields, newValues } from './form-scenes';
import { ensure, type Stage, time } from './stage';
import { INPUT, register } from './tool-scenes';

export interface FirstCalls {
  runtime: number;
  tool: number;
  form: number;
  laterForm: number;
}

/** The delays that come once a page, and a later call of the same form. */
export async function firstCalls(stage: Stage): Promise<FirstCalls> {
  register(stage, 'library', ['first']);
  const call = await stage.caller('first');
  const tool = await time(async () => ensure((await call(INPUT)).found, 'first'));

  const fields = (await mountFields(stage, 'library', 50)).instance;
  const callForm = await stage.caller(fields.name);
  const fill = async (): Promise<void> => ensure((await callForm(newValues(fields))).ok, 'form');
  const form = await time(fill);
  await time(fill, 10);
  return { runtime: await stage.runtimeDelay, tool, form, laterForm: await time(fill, 10) };
}
