// All that a form of bound native and kit controls does not need. It loads on demand.
export { looseFields, withoutClashes } from '../loose/loose-fields';
export { customControl } from './custom-control';
export { throughInnerForm } from './inner-form';
