import { ReactiveModel, type ReactiveSource } from '../models/reactive/reactive-model';
import { openSession } from './engine';
import type { Engine } from './session-setting';

export const serve: Engine['serve'] = (setting, handed) => {
  const source = handed as ReactiveSource;
  return openSession(setting, {
    identity: () => source.container.control,
    open: (modelSetting) => new ReactiveModel(source, modelSetting),
  });
};
