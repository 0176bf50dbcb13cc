// What loads with the first call.
export { prepareList } from './list/list-call';
export { prepareRowAction } from './list/row-action';
export { prepareText } from './text-call';
