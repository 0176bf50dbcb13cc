import { isLoop, isPager } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { FilterFinder } from './filter-finder';
import { List } from './find-lists';
import { onlyLoads } from './handlers';
import { View } from './view';

export interface Pager {
  readonly more?: TemplateNode;
  readonly back?: TemplateNode;
}

/** The list's own Next or "Load more", and Previous: the one button after it that counts each way and loads. */
export function findPager(view: View, list: List): Pager {
  if (view.root.holds(isPager) || list.node.has('paginator')) return {};
  const finder = new FilterFinder(view, list);
  const buttons = view.root.findAll(
    (node) =>
      view.isButton(node) &&
      node.start > list.node.start &&
      !node.closest(isLoop) &&
      !view.isClaimed(node) &&
      view.dialogOf(node) === view.dialogOf(list.node) &&
      finder.feeds(view.ownEffectsOf(node)) &&
      onlyLoads(view, node),
  );
  const only = (step: 1 | -1): TemplateNode | undefined => {
    const [button, other] = buttons.filter((each) => view.ownEffectsOf(each).step === step);
    return other ? undefined : button;
  };
  const more = only(1);
  return more ? { more, back: only(-1) } : {};
}
