import type { Filter, FilterSetting } from './filter';

export const loadSignalEngine = (): Promise<unknown> => import('../signal-engine');

export const loadReactiveEngine = (): Promise<unknown> => import('../reactive-engine');

export const loadFilterEngine = (): Promise<{
  openFilter(setting: FilterSetting, changed: () => void): Filter;
}> => import('../filter-engine');
