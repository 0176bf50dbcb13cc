import { Tree } from '@angular-devkit/schematics';
import ts from 'typescript';
import { AppSource } from '../../source/app-source';
import { Application } from '../../source/application';
import { filesUnder, readFile } from '../../source/files';
import { callsOf, findAll, nameOf } from '../../source/syntax';

const CATALOG = /\/(i18n|locales?|langs?|languages|translations?)\/.*\.json$/;
const LANGUAGE_OPTIONS = ['lang', 'defaultLang', 'defaultLanguage', 'fallbackLang'];

/** The app's JSON catalogs in its default language, else in English, else in the first. */
export class Translations {
  private readonly texts = new Map<string, string>();

  constructor(tree: Tree, app: Application, source: AppSource) {
    const folders = [tree.getDir(app.sourceRoot), tree.getDir(`${app.root}/public`)];
    const catalogs = folders.flatMap(filesUnder).filter((path) => CATALOG.test(path));
    if (!catalogs.length) return;
    const inLanguage = (language: string): string[] =>
      catalogs.filter((path) => path.split(/[/.]/).some((part) => isLanguage(part, language)));
    const chosen = [...defaultLanguages(source), 'en'].map(inLanguage).find(({ length }) => length);
    for (const path of chosen ?? catalogs.slice(0, 1)) {
      this.add('', ts.parseConfigFileTextToJson(path, readFile(tree, path)!).config);
    }
  }

  /** Without its placeholders. */
  get(key: string): string | undefined {
    return this.texts.get(key)?.replace(/\{+[^}]*\}+|<[^>]*>/g, '');
  }

  private add(key: string, value: unknown): void {
    if (typeof value === 'string') this.texts.set(key, value);
    if (typeof value !== 'object' || !value) return;
    for (const [name, inner] of Object.entries(value))
      this.add(key ? `${key}.${name}` : name, inner);
  }
}

function isLanguage(name: string, language: string): boolean {
  return name === language || name.split(/[-_]/)[0] === language;
}

function defaultLanguages({ files, values }: AppSource): string[] {
  const options = files
    .filter(({ text }) => text.includes('Lang'))
    .flatMap((file) => findAll(file, ts.isPropertyAssignment))
    .filter((property) => LANGUAGE_OPTIONS.includes(nameOf(property)!));
  const calls = callsOf(files, 'setDefaultLang', 'setFallbackLang');
  return [...options, ...calls.map((call) => call.arguments[0])].flatMap(
    (each) => values.text(each) ?? [],
  );
}
