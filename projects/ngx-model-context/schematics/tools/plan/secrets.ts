import ts from 'typescript';
import { findAll } from '../../source/syntax';
import { stringsIn } from '../template/expressions';
import { isCheckbox, isControl, isIgnored } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { modelOf } from './controls';
import { View } from './view';

/** These words only keep a form from agents. */
const SECRET =
  /passw(or)?d|\bpwd|pwd\b|\bcc-|one-time-code|\bcv[vc]|card[ _-]?(number|num|no)\b|credit[ _-]?card/i;

/** Whether there is a password or a card's number in it, also inside the app's own components. */
export function holdsSecret(view: View, part: TemplateNode, around: View[] = []): boolean {
  return part.holds((node) => {
    const inner = view.viewAt(node);
    const isField = inner ? view.app.shows(node, isControl) : isControl(node);
    if (!isField || isIgnored(node) || isCheckbox(node)) return false;
    if (wordsOn(node).some((text) => SECRET.test(text))) return true;
    if (
      node.tag === 'formly-form' ||
      (node.inputs.has('formcontrolname') && node.inputs.has('type'))
    ) {
      return namesSecret(view);
    }
    // A wrapper that can be an input of any type is a secret only where its user makes it one.
    const isOwnPart = inner !== undefined && !around.includes(inner) && !takesType(inner);
    return isOwnPart && holdsSecret(inner, inner.root, [...around, view]);
  });
}

function wordsOn(node: TemplateNode): string[] {
  const attributes = [...node.attributes].filter(([name]) => name !== 'class');
  const bound = [...node.inputs.values()].flatMap(stringsIn);
  return [node.tag, modelOf(node) ?? '', ...attributes.map(([, value]) => value), ...bound];
}

function takesType({ component: { code } }: View): boolean {
  return [...code.members.keys()].some((name) => /^type$|Type$/.test(name) && code.isInput(name));
}

/** Whether the fields that the component describes in code may hold one. */
function namesSecret({ component }: View): boolean {
  const strings = findAll(component.metadata.getSourceFile(), ts.isStringLiteralLike);
  return strings.some(({ text }) => SECRET.test(text));
}
