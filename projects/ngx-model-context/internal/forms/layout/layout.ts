import type { Path } from 'ngx-model-context/internal';
import { FIELD_MAKERS, KIT_STAND_IN, STAND_INS } from 'ngx-model-context/internal/kits/controls';
import { findAll } from 'ngx-model-context/internal/see';
import { CallCode } from 'ngx-model-context/internal/util';
import type { ControlContext } from '../controls/control';
import { CUSTOM_CODE } from '../controls/custom-code';
import { findAdapter } from '../controls/find-adapter';
import type { Field } from '../models/field';
import type { FormModel } from '../models/form-model';
import { someField } from '../models/some-field';
import type { RowButtons } from './row-buttons';
import type { Sections } from './sections';
import { CONTROL, ROW_BUTTON, SECTION_HEADER } from './signs';

export const SECTION_CODE = new CallCode(() => import('./sections'));
export const ROW_CODE = new CallCode(() => import('./rows-code'));

type Keyed = [key: string, field: Field];

/** What a form's page adds to its model: sections, loose controls and the buttons of rows. */
export class Layout {
  sections: Sections | undefined;
  rowButtons: RowButtons | undefined;
  /** The fields that are none of the model's. */
  loose = new Set<Field>();
  /** The loose ones that have no key of their own. */
  keyless: Keyed[] = [];
  /** The paths of fields that a form builder may yet add. */
  laterPaths: string[][] = [];
  private looseKeyed: Keyed[] = [];

  constructor(
    private readonly form: HTMLElement,
    private readonly model: FormModel,
  ) {}

  /** Goes ahead of a survey. It gives false while controls are still joining the form. */
  look(context: ControlContext): boolean {
    const { form, model } = this;
    const code = form.querySelector(SECTION_HEADER) && context.need(SECTION_CODE);
    if (code) this.sections ??= new code.Sections(form);
    this.sections?.look();
    const detached = this.sections?.detached ?? [];
    const haveJoined = model.prepare?.(detached) ?? true;

    const roots = [form, ...detached];
    const known = new Set<Element>();
    someField(model.root, (field) => !field.bindings().every(({ element }) => known.add(element)));
    const isLoose = (element: Element | null): boolean =>
      !element || element === form || (!known.has(element) && isLoose(element.parentElement));
    const has = (selector: string, test: (element: Element) => boolean = () => true): boolean =>
      roots.some((root) =>
        [root, ...findAll(root, selector)].some(
          (each) => (each !== form || model.isEmpty) && each.matches(selector) && test(each),
        ),
      );

    const standsIn = (element: Element): boolean =>
      Boolean(findAdapter({ element: element as HTMLElement }, context)) && STAND_INS.has(element);

    this.looseKeyed =
      ((has(CONTROL, isLoose) || has(KIT_STAND_IN, standsIn)) &&
        context.need(CUSTOM_CODE)?.looseFields(form, context, {
          known,
          detached,
          isStrict: Boolean(model.isEmpty),
          owns: ({ element, state }) =>
            Boolean(state && model.hasFieldNamed?.(state().name())) ||
            isSettledByHint(model.root, STAND_INS.get(element)),
        })) ||
      [];
    this.loose = new Set(this.looseKeyed.map(([, field]) => field));
    this.keyless = [];
    for (const field of this.loose)
      someField(field, (each) => !each.bindings().every(({ element }) => known.add(element)));

    const rows = has(ROW_BUTTON) ? context.need(ROW_CODE) : undefined;
    this.rowButtons = rows && new rows.RowButtons(roots, known, model.root);
    this.laterPaths = FIELD_MAKERS.flatMap(({ selector, code }) =>
      findAll(form, selector).flatMap((maker) => context.need(code)?.pathsOf(maker) ?? []),
    );
    return haveJoined;
  }

  /** A group's fields, as agents meet them. */
  childrenOf(group: Field, path: Path, context: ControlContext): Keyed[] {
    let children = [...group.children(), ...(path.length ? [] : this.looseKeyed)];
    if (this.rowButtons)
      children = ROW_CODE.module.withRowsGrouped(group, children, path, this.rowButtons);
    const isLoose = (field: Field): boolean => this.loose.has(field);
    return this.loose.size
      ? CUSTOM_CODE.module.withoutClashes(children, isLoose, context, (entry) =>
          this.keyless.push(entry),
        )
      : children;
  }
}

/** Whether the app has said by `expose` what agents get of the field that is bound to an element. */
function isSettledByHint(root: Field, element: Element | undefined): boolean {
  const isBound = (field: Field): boolean =>
    field.bindings().some((binding) => binding.element === element);
  return (
    element !== undefined &&
    someField(root, (field) => field.hints().expose !== undefined && someField(field, isBound))
  );
}
