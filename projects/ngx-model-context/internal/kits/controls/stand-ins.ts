/** Controls that set the field of another element, such as the button of a hidden date box. */
export const STAND_INS = new WeakMap<Element, HTMLElement>();
