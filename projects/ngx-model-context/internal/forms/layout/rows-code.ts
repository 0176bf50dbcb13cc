// All that a form with no `toolAdd` or `toolRemove` does not need. It loads on demand.
export { withRowsGrouped } from './grouped-rows';
export { RowButtons } from './row-buttons';
