// All that a form's tools need once they are called.
export { calledForm } from './called-form';
export { FormCalls } from './form-calls';
export { undo } from './take-back';
