import { pathOf, rootOf } from '../template/expressions';
import { isControl, isForm, isLoop } from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { Plan } from './plan';
import { View } from './view';

/** What gives a control its key, or keeps it from being filled. */
const NEEDS_NO_NAME = ['name', 'id', 'formcontrolname', 'formfield', 'toolparamname', 'readonly'];

/** A form, or the element round some controls that are saved together. */
export interface Form {
  readonly node: TemplateNode;
  readonly controls: readonly TemplateNode[];
  /** The paths that stand for its values: its form object, or else its controls' models. */
  readonly models: readonly string[];
}

export function formAt(node: TemplateNode): Form {
  const controls = controlsIn(node);
  const object = pathOf(node.inputs.get('formgroup') ?? node.inputs.get('formroot'));
  const formly = controls.flatMap(({ inputs }) => pathOf(inputs.get('model')) ?? []);
  const bound = object ? [object] : controls.flatMap((control) => modelOf(control) ?? []);
  return {
    node,
    controls,
    models: [...bound, ...formly, ...(isForm(node) ? node.references : [])],
  };
}

export function controlsIn(node: TemplateNode): TemplateNode[] {
  return outermost(node.findAll(isControl));
}

/** The path that a control is bound to, such as `customer.name`. */
export function modelOf({ inputs }: TemplateNode): string | undefined {
  return pathOf(inputs.get('ngmodel') ?? inputs.get('formcontrol') ?? inputs.get('formfield'));
}

/**
 * Gives each control that has no key of its own the name of what it is bound to. A text box that is
 * bound to nothing gets `unbound`.
 */
export function nameControls(
  plan: Plan,
  view: View,
  controls: readonly TemplateNode[],
  unbound?: string,
): void {
  const taken = new Set<string>();
  for (const control of controls) {
    const type = control.tag === 'input' ? (control.attributes.get('type') ?? 'text') : control.tag;
    if (type.includes('radio') || type === 'file' || control.has(...NEEDS_NO_NAME)) continue;
    const model =
      modelOf(control) ?? (control.outputs.size ? pathOf(control.inputs.get('value')) : undefined);
    const loop = control.closest(isLoop);
    const isNamed = (path: string): boolean =>
      view.component.code.members.has(rootOf(path)) || path.startsWith(`${loop?.item}.`);
    const member = model && isNamed(model) ? model : undefined;
    const fallback = ['text', 'search'].includes(type) ? unbound : undefined;
    const key =
      member
        ?.split('.')
        .at(-1)!
        .replace(/(?<=.)(Control|Ctrl)$/, '') ?? fallback;
    const place = `${loop?.start} ${key}`;
    if (!key || taken.has(place) || !/^\w+$/.test(key)) continue;
    taken.add(place);
    plan.mark(view, control, { toolparamname: key });
  }
}
