import { angularFormKind, type FieldReport, type FormPart } from 'ngx-model-context/internal/see';

/** The code that gives a left-out field `expose: true`, and where it goes. Nothing if that is no fix. */
export function exposeLine(
  form: FormPart,
  { path, slot }: FieldReport,
): { readonly where: string; readonly code: string } | undefined {
  if (!slot.leftOut?.fix?.includes('expose: true')) return undefined;
  if (angularFormKind(form.element) !== 'signal') {
    return { where: 'on the form', code: `[toolFields]="{ '${path}': { expose: true } }"` };
  }
  const inRow = path.split('*.').at(-1)!;
  return inRow === path
    ? { where: "in the form's schema", code: `toolField(path.${path}, { expose: true });` }
    : { where: 'in applyEach', code: `toolField(row.${inRow}, { expose: true });` };
}
