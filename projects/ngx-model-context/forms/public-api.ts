export * from 'ngx-model-context/reactive-forms';
export { FormTool } from './form-tool';
export { respondWith } from './respond-with';
export { toolField } from './tool-field';
export { toolSchema } from './tool-schema';
