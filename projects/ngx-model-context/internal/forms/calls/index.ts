export { calledForm } from './called-form';
export { FormCalls } from './form-calls';
export { undo } from './take-back';
