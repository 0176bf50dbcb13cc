import { openSession } from './engine';
import { SignalModel, type SignalSource } from './models/signal/signal-model';
import type { Engine } from './session-setting';

export const serve: Engine['serve'] = (setting, handed) => {
  const source = handed as SignalSource;
  return openSession(setting, {
    identity: source.tree,
    open: ({ injector }) => new SignalModel(source, injector),
  });
};
