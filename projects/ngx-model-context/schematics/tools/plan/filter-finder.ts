import { Effects } from '../code/effects';
import { overlaps, rootOf } from '../template/expressions';
import { isCheckbox, isControl, isFileInput, isForm, isLoop } from '../template/kinds';
import { commonAncestor, TemplateNode } from '../template/template-node';
import { controlsIn, formAt, modelOf } from './controls';
import { isListWrapper, List } from './find-lists';
import { onlyLoads } from './handlers';
import { provenSaves, SUBMITS, submitButtonsOf } from './saves';
import { holdsSecret } from './secrets';
import { View } from './view';

/** The search controls of one list. */
export interface Filter {
  /** What gets `toolFilter`. */
  readonly holders: readonly TemplateNode[];
  readonly controls: readonly TemplateNode[];
  readonly search: TemplateNode | undefined;
}

/** Tells, from the component's code, what has a say in one list's rows. */
export class FilterFinder {
  private readonly sources: ReadonlySet<string>;
  private readonly isWrapper: boolean;

  constructor(
    private readonly view: View,
    private readonly list: List,
  ) {
    this.isWrapper = isListWrapper(view);
    const { flow } = view;
    // A wrapper's search goes out through an output, often after a debounce.
    const passedOn = this.isWrapper ? flow.starts.filter(({ emits }) => emits.size) : [];
    const debounced = passedOn.flatMap(({ reads }) => [...reads].map(rootOf));
    this.sources = flow.sourcesOf([...list.data, ...debounced]);
  }

  feeds({ changes, notifies, reads, setsQuery, emits, words }: Effects): boolean {
    const { node } = this.list;
    const callsList = [...reads].some((path) => node.references.includes(rootOf(path)));
    return (
      [...changes, ...notifies].some((name) => this.sources.has(name)) ||
      callsList ||
      (node.tag.startsWith('p-') && words.has('filterGlobal')) ||
      setsQuery ||
      (this.isWrapper && emits.size > 0)
    );
  }

  /** One of the app's components that holds search controls. */
  isSearchBar(node: TemplateNode): boolean {
    const { view } = this;
    const inner = view.viewAt(node);
    if (
      !inner ||
      node.contains(this.list.node) ||
      !node.outputs.size ||
      !view.app.shows(node, isControl)
    )
      return false;
    const acts = (each: TemplateNode): boolean => {
      const effects = inner.effectsOf(each);
      return inner.flow.saves(effects) || effects.callsUnknownService || effects.opensDialog;
    };
    const isQuiet = !inner.root.holds((each) => (isControl(each) || isForm(each)) && acts(each));
    return (
      isQuiet &&
      !inner.root.holds(inner.isDialog) &&
      !holdsSecret(inner, inner.root) &&
      onlyLoads(view, node) &&
      this.feeds(view.effectsOf(node))
    );
  }

  asForm(form: TemplateNode): Filter | undefined {
    const { view } = this;
    const { controls, models } = formAt(form);
    const isQuiet =
      onlyLoads(view, form) &&
      controls.every((control) => onlyLoads(view, control)) &&
      !view.flow.isSavedOnChange(models.map(rootOf));
    if (!controls.length || !isQuiet || holdsSecret(view, form)) return undefined;

    const submit = view.effectsOf(form, SUBMITS);
    const submits = submitButtonsOf(view, form).filter((each) => !each.outputs.size);
    const searches = this.feeds(submit) ? submits : [];
    const search = searches.at(0) ?? this.searchButton(form, models);
    const isSource = models.some((path) => this.sources.has(rootOf(path)));
    const reacts =
      isSource || this.feeds(submit) || controls.some((each) => this.feeds(view.effectsOf(each)));
    if (!search && (!reacts || provenSaves(view, form, models).length)) return undefined;
    // On the form itself a call would press its first submit button, which may be anything.
    const isSafe = search !== undefined || !submitButtonsOf(view, form).length;
    view.claim(form);
    return { holders: isSafe ? [form] : controls, controls, search };
  }

  asLoose(candidates: readonly TemplateNode[]): Filter | undefined {
    const { view, list } = this;
    const quiet = candidates.filter((each) => this.maySearch(each));
    const search = this.searchButton(
      view.root,
      quiet.flatMap((each) => modelOf(each) ?? each.references),
    );
    const searched = [...(search ? view.effectsOf(search).reads : [])];
    const controls = quiet.filter((control) => {
      const model = modelOf(control) ?? control.references[0];
      const isRead =
        model !== undefined &&
        (this.sources.has(rootOf(model)) ||
          searched.some((path) => rootOf(path) === rootOf(model)));
      return (
        isRead || this.feeds(view.effectsOf(control)) || control.attributes.get('type') === 'search'
      );
    });
    if (!controls.length) return undefined;

    const around = commonAncestor([...controls, ...(search ? [search] : [])]);
    const holdsOnlyThose =
      around.isElement &&
      !around.contains(list.node) &&
      !isForm(around) &&
      !around.holds((each) => isForm(each) || view.isClaimed(each)) &&
      controlsIn(around).every((each) => controls.includes(each));
    return { holders: holdsOnlyThose ? [around] : controls, controls, search };
  }

  /** The one button that loads the list from these models, and does not clear them. */
  private searchButton(scope: TemplateNode, models: readonly string[]): TemplateNode | undefined {
    const { view, list } = this;
    const roots = models.map(rootOf);
    const searches = (button: TemplateNode): boolean => {
      const effects = view.effectsOf(button);
      const own = view.ownEffectsOf(button);
      const clears = models.some((model) => [...own.assigns].some((path) => overlaps(path, model)));
      const isRead =
        [...effects.reads].some((path) => roots.includes(rootOf(path))) ||
        roots.some((root) => this.sources.has(root));
      return isRead && !clears && !own.step && this.feeds(effects) && onlyLoads(view, button);
    };
    const buttons = scope.findAll(
      (node) =>
        view.isButton(node) &&
        node.start < list.node.start &&
        !node.closest(isLoop) &&
        !view.isClaimed(node) &&
        view.dialogOf(node) === view.dialogOf(list.node) &&
        !node.parent!.closest((each) => isForm(each) && each !== scope) &&
        searches(node),
    );
    return buttons.length === 1 ? buttons[0] : undefined;
  }

  private maySearch(control: TemplateNode): boolean {
    const { view, list } = this;
    const model = modelOf(control) ?? '';
    const selectsAll = isCheckbox(control) && list.node.contains(control);
    // As the fields of an order are, whose lines the list shows.
    const isOfRecord =
      list.kind !== 'wrapper' && rootOf(model) === list.data[0] && !model.endsWith('.filter');
    // A list that is not there until it has a value could not be given one.
    const showsList = list.node
      .ancestors()
      .some(({ expression }) => view.namesIn(expression).includes(model));
    const isSecret = isFileInput(control) || control.attributes.get('type') === 'password';
    return (
      !selectsAll &&
      !isOfRecord &&
      !showsList &&
      !isSecret &&
      !control.closest(isLoop) &&
      onlyLoads(view, control) &&
      !view.flow.isSavedOnChange([rootOf(model)])
    );
  }
}
