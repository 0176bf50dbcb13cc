import { type FormPart, isFormPart, PAGE_PARTS } from 'ngx-model-context/internal/see';

/** The form on this page that the tool fills. */
export function formNamed(toolName: string): FormPart | undefined {
  return [...PAGE_PARTS]
    .filter(isFormPart)
    .find((form) => form.toolNames()[0] === toolName && form.element.isConnected);
}
