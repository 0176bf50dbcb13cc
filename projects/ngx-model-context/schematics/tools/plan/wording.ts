import {
  AST,
  Binary,
  BindingPipe,
  Call,
  Conditional,
  Interpolation,
  LiteralPrimitive,
} from '@angular/compiler';
import { shorten, wordsOf } from 'ngx-model-context/internal/advice';
import { App } from '../app/app';
import { pathOf, unwrapped } from '../template/expressions';
import { isControl, isHeading, isIcon, isLoop } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { View } from './view';

const TRANSLATING = ['translate', 'jhitranslate', 'transloco'];
const TITLES = ['header', 'nztitle', 'title', 'heading', 'pagetitle', 'legend'];
const LABELS = ['aria-label', 'label', 'title', 'mattooltip', 'ptooltip', 'nztooltiptitle'];
/** Parts of a class's name that say nothing of its subject. */
const FILLERS = ['component', 'page', 'dialog', 'modal', 'form', 'list', 'table', 'grid'];

/** What a component is about, in words for a tool's name. */
export function subjectOf({ component }: View): string {
  const words = wordsOf(component.name).filter((word, index) => index > 0 || word !== 'app');
  while (words.length > 1 && FILLERS.includes(words.at(-1)!)) words.pop();
  while (words.length > 1 && FILLERS.includes(words[0])) words.shift();
  return words.join(' ') || 'app';
}

/** A label's words for a tool's name. One in another script, or that changes, has none. */
export function nameWords(label: string): string[] {
  return /[^\p{Script=Latin}\P{L}]|\//u.test(label) ? [] : wordsOf(label);
}

/** What the page calls a part of it: its dialog's title, the heading over it, or the route's title. */
export function titleOf(view: View, part: TemplateNode, { mayHoldIt = false } = {}): string {
  const dialog = part.closest(view.isDialog);
  const isTitle = (node: TemplateNode): boolean =>
    (isHeading(node) || (node.tag.includes('-') && node.has(...TITLES))) &&
    !node.closest((each) => isLoop(each) || isControl(each) || view.isButton(each)) &&
    node.closest(view.isDialog) === dialog;
  const titles = view.root.findAll(isTitle);
  const inside = titles.filter((each) => mayHoldIt && part.contains(each));
  const before = titles.filter((each) => each.start <= part.start).toReversed();
  // A heading after the first field or row, or one of several, heads only a section.
  const firstField = part.findAll((each) => isControl(each) || isLoop(each))[0]?.start ?? Infinity;
  const own = inside.filter((each) => each.start < firstField);
  const isSection = own.length > 0 && inside.length > own.length && before.length > 0;

  const texts = [...(isSection ? [] : own), ...before].map(
    (node) => attributeText(view, node, TITLES) || (isHeading(node) ? textOf(view, node) : ''),
  );
  const route = view.app.routesOf(view.component).find(({ title }) => title);
  const found = [
    attributeText(view, part, ['aria-label']),
    ...texts,
    translated(view.app, route?.title),
  ];
  return found.find(hasLetters) ?? sentence(subjectOf(view));
}

/** What a button says, in the app's default language. */
export function labelOf(view: View, button: TemplateNode): string {
  const names = [textOf(view, button), attributeText(view, button, LABELS)];
  return names.find(hasLetters)?.replace(/^[^\p{L}\p{N}]+/u, '') ?? '';
}

/** A name that the button has in every language and state, if the template gives it one. */
export function fixedLabelOf(view: View, button: TemplateNode): string | undefined {
  const isTranslated = (node: TemplateNode): boolean => node.has('i18n', ...TRANSLATING);
  if (button.closest(isTranslated) || button.holds(isTranslated) || view.viewAt(button))
    return undefined;
  const all = button.findAll((node) => node.tag === '#text');
  const words = all.filter((node) => !node.closest(isIcon));
  // Without words, the text of an icon font is its icon's name.
  const texts = words.length ? words : all;
  const isAlwaysShown = (text: TemplateNode): boolean =>
    text.closest((each) => each === button || each.tag.startsWith('@')) === button;
  const [text] = texts.length === 1 && isAlwaysShown(texts[0]) ? texts : [];
  const label = button.tag === 'p-button' || button.has('pbutton') ? ['label'] : [];
  const attributes = ['aria-label', 'title', 'mattooltip', 'ptooltip', ...label];
  const given = attributes.map((name) => button.attributes.get(name));
  const names = words.length ? [text?.text, ...given] : [...given, text?.text];
  return names.map((name) => shorten(name ?? '')).find(hasLetters);
}

/** A key's translation. Nothing for what looks like a key and has none. */
export function translated(app: App, text: string | undefined): string {
  const key = text?.trim() ?? '';
  return (
    app.translations.get(key) ?? (/^[\w-]+(\.[\w-]+)+$|^[A-Z]+(_[A-Z]+)+$/.test(key) ? '' : key)
  );
}

export function attributeText(view: View, node: TemplateNode, names: readonly string[]): string {
  const texts = names.map((name) =>
    node.inputs.has(name)
      ? wordsIn(view, node.inputs.get(name)!)
      : translated(view.app, node.attributes.get(name)),
  );
  return shorten(texts.find(hasLetters) ?? '');
}

function textOf(view: View, node: TemplateNode): string {
  const keyed = attributeText(view, node, TRANSLATING);
  if (keyed) return keyed;
  if (node.expression && node.tag === '#text') return wordsIn(view, node.expression);
  if (node.tag === '#text') {
    return node.parent!.has('translate') ? translated(view.app, node.text) : node.text;
  }
  const isShown = (child: TemplateNode): boolean =>
    !isIcon(child) && (child === node.children[0] || !view.isButton(child));
  const parts = node.children.filter(isShown).map((child) => {
    const text = textOf(view, child);
    return text && child.branches.indexOf(child) > 0 ? `/ ${text}` : text;
  });
  return shorten(parts.join(' ')).replace(/^\/ /, '');
}

/** What an expression shows, as far as the source says. Both sides of a condition are given. */
function wordsIn(view: View, expression: AST): string {
  const ast = unwrapped(expression);
  const inner = (part: AST): string => wordsIn(view, part);
  if (ast instanceof LiteralPrimitive) {
    return typeof ast.value === 'string' ? translated(view.app, ast.value) : '';
  }
  if (ast instanceof Interpolation) {
    const parts = ast.strings.map((text, index) =>
      index < ast.expressions.length ? text + inner(ast.expressions[index]) : text,
    );
    return parts
      .join('')
      .replace(/\(\s*\)/g, '')
      .replace(/[\s#:,–—·-]+$/, '');
  }
  if (ast instanceof BindingPipe) return inner(ast.exp);
  if (ast instanceof Conditional) {
    return [...new Set([inner(ast.trueExp), inner(ast.falseExp)])].filter(hasLetters).join(' / ');
  }
  if (ast instanceof Binary)
    return ast.operation === '+' ? `${inner(ast.left)} ${inner(ast.right)}` : '';
  if (ast instanceof Call && ast.args[0] instanceof LiteralPrimitive) {
    return view.app.translations.get(String(ast.args[0].value)) ?? '';
  }
  const { code } = view.component;
  return translated(view.app, code.values.text(code.initializerOf(pathOf(ast) ?? '')));
}

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
