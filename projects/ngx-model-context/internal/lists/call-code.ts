// What loads with the first call.
export { prepareList } from './calls/list-call';
export { prepareRowAction } from './calls/row-action';
export { prepareRowSelect } from './calls/row-select';
export { prepareText } from './calls/text-call';
