import { openSession } from './engine';
import { emptyModel } from './models/empty-model';
import { ReactiveModel, type ReactiveSource } from './models/reactive/reactive-model';
import type { Engine } from './session-setting';

export const serve: Engine['serve'] = (setting, handed) => {
  const source = handed as ReactiveSource;
  const container = source.container as ReactiveSource['container'] | null;
  return openSession(setting, {
    identity: () => (container ? container.control : setting.element),
    open: (modelSetting) =>
      container ? new ReactiveModel(source, modelSetting) : emptyModel(setting.element),
  });
};
