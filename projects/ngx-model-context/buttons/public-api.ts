export { ButtonTool } from './button-tool';
