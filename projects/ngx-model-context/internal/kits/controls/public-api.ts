/**
 * What the UI kits' form controls hold and take. Do not import it.
 *
 * @packageDocumentation
 */
export type {
  BoundControl,
  ControlAdapter,
  ControlDescription,
  ControlOption,
  ControlPart,
} from './control-adapter';
export {
  CONTROL_PARTS,
  FIELD_MAKERS,
  KIT_NEXT,
  KIT_SECTION_HEADER,
  KIT_STAND_IN,
  KITS,
} from './kits';
export { partOf } from './parts';
export { SECTION_KINDS } from './section-kinds';
export { send, sendEventsWith } from './send';
export { textAround } from './shown-text';
export { STAND_INS } from './stand-ins';
