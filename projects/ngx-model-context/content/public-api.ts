export { ListTool } from './list-tool';
export { TextTool } from './text-tool';
