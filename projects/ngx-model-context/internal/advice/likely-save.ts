const SAVES =
  /\b(save|submit|create|update|apply|confirm|send|ok|guardar|salvar|enregistrer|speichern)\b|保存|提交|确定/i;
const DOES_NOT_SAVE =
  /\b(cancel\w*|close|back|reset|clear|discard|delete|remove|cerrar|fechar|eliminar|excluir|annuler|supprimer|abbrechen|löschen)\b|取消|关闭|删除|重置/i;

export interface SaveCandidate {
  readonly label: string;
}

/** Whether a label suggests that its button leaves or destroys. It may only rule a button out. */
export function soundsUnlikeSave(label: string): boolean {
  return DOES_NOT_SAVE.test(label);
}

/**
 * The button that most likely saves a form, for advice that a developer then checks. Among several
 * whose labels say nothing there is none: the last may be Cancel, in a language that is not known here.
 */
export function likelySave<T extends SaveCandidate>(candidates: readonly T[]): T | undefined {
  const possible = candidates.filter(({ label }) => !soundsUnlikeSave(label));
  const named = possible.findLast(({ label }) => SAVES.test(label));
  return named ?? (possible.length === 1 ? possible[0] : undefined);
}
