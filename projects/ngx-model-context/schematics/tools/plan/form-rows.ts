import { Effects } from '../code/effects';
import { pathOf, pathsIn, stringsIn } from '../template/expressions';
import { isControl, isLoop } from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { Plan } from './plan';
import { View } from './view';

/** Marks the Add and Remove buttons of a form's rows, where they change nothing but those rows. */
export function planRows(plan: Plan, view: View, form: TemplateNode): void {
  const loops = outermost(
    form.findAll(
      (each) => isLoop(each) && view.app.shows(each, isControl) && !each.closest(isControl),
    ),
  );
  const buttons = form
    .findAll(view.isButton)
    .map((node) => ({ node, effects: view.effectsOf(node) }));
  const local = buttons.filter(
    ({ effects }) => !effects.reachesOut && !effects.opensDialog && !effects.notifies.size,
  );

  for (const loop of loops) {
    const names = namesOf(loop);
    const isOfLoop = ({ words, changes, reads }: Effects): boolean =>
      names.some(
        (name) =>
          words.has(name) ||
          changes.has(name) ||
          [...reads].some((path) => path.split('.').includes(name)),
      );
    const adds = local.filter(
      ({ node, effects }) =>
        !node.closest(isLoop) && (effects.grows || effects.words.has('push')) && isOfLoop(effects),
    );
    const removes = local.filter(
      ({ node, effects }) =>
        node.closest(isLoop) === loop && effects.shrinks && !effects.grows && isOfLoop(effects),
    );
    const [add] = adds.length === 1 ? adds : [];
    if (add) plan.mark(view, add.node, { toolAdd: names[0] });
    if (removes.length === 1) plan.mark(view, removes[0].node, { toolRemove: '' });
  }
}

/** The array's name in the form, then what the component calls it. */
function namesOf(loop: TemplateNode): string[] {
  const holder =
    loop.closest((each) => each.has('formarrayname')) ??
    loop.findAll((each) => each.has('formarrayname') && each.parent === loop)[0];
  const path = (pathOf(loop.expression) ?? pathsIn(loop.expression)[0] ?? '').split('.');
  const inCode = path.filter((name) => !['controls', 'value', 'get'].includes(name)).slice(-1);
  return [holder?.attributes.get('formarrayname') ?? [], stringsIn(loop.expression), inCode].flat();
}
