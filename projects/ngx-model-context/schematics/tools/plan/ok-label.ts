import { quotable } from 'ngx-model-context/internal/advice';
import ts from 'typescript';
import { findAll, nameOf, ownProperty } from '../../source/syntax';
import { App } from '../app/app';
import { TemplateNode } from '../template/template-node';
import { View } from './view';

// ng-zorro builds a modal's OK button from configuration, so it is named by its label.

const LABELS: Record<string, string> = { en_US: 'OK', en_GB: 'OK', zh_CN: '确定', zh_TW: '確定' };

interface Modals {
  /** What code gives `NzModalService.create`. */
  readonly configs: readonly ts.ObjectLiteralExpression[];
  /** Nothing where the app can change its language. */
  readonly defaultLabel: string | undefined;
}

const known = new WeakMap<App, Modals>();

export function okLabelOf({ app }: View, modal: TemplateNode): string | undefined {
  if (modal.inputs.has('nzoktext')) return undefined;
  const text = modal.attributes.get('nzoktext');
  return text ? quotable(text) : modalsOf(app).defaultLabel;
}

/** The label in all the modals that code opens with this component as their content. */
export function okLabelFromCode({ app, component }: View): string | undefined {
  const { values } = app.source;
  const { configs, defaultLabel } = modalsOf(app);
  const labels = configs
    .filter((each) => values.resolve(ownProperty(each, 'nzContent')) === component.code.declaration)
    .map((config) => {
      if (!ownProperty(config, 'nzOnOk') || ownProperty(config, 'nzFooter')) return undefined;
      const text = ownProperty(config, 'nzOkText');
      return text ? values.text(text) : defaultLabel;
    });
  return new Set(labels).size === 1 && labels[0] ? quotable(labels[0]) : undefined;
}

function modalsOf(app: App): Modals {
  if (known.has(app)) return known.get(app)!;
  const filesWith = (text: string): ts.SourceFile[] =>
    app.source.files.filter((file) => file.text.includes(text));
  const configs = filesWith('nzContent')
    .flatMap((file) => findAll(file, ts.isObjectLiteralExpression))
    .filter((object) => ownProperty(object, 'nzContent'));
  const locales = filesWith('ng-zorro-antd/i18n')
    .flatMap((file) => findAll(file, ts.isImportSpecifier))
    .map((specifier) => nameOf(specifier.propertyName ?? specifier)!)
    .filter((name) => /^[a-z]{2}_[A-Z]{2}$/.test(name));
  const defaultLabel = new Set(locales).size === 1 ? LABELS[locales[0]] : undefined;
  known.set(app, { configs, defaultLabel });
  return { configs, defaultLabel };
}
