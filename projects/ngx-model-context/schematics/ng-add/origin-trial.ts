import { Rule, SchematicsException, Tree } from '@angular-devkit/schematics';
import { readWorkspace } from '@schematics/angular/utility';
import { getEOL } from '@schematics/angular/utility/eol';
import { Application, buildOptions } from '../source/application';

type Index = string | { input: string } | false | undefined;

/** Tokens are base64, which also means that none can break out of an HTML attribute. */
export function checkToken(token: string): void {
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(token)) {
    throw new SchematicsException(
      '--origin-trial-token takes the token alone, as Chrome issued it: ' +
        'one line of letters, digits, "+" and "/", which may end in "=".',
    );
  }
}

export function metaTag(token: string): string {
  return `<meta http-equiv="origin-trial" content="${token}">`;
}

/** Writes the tag to each index page. Other tokens stay: they may serve other origins or trials. */
export function addOriginTrialToken(app: Application, token: string): Rule {
  return async (tree) => {
    const { projects } = await readWorkspace(tree);
    const indexes = buildOptions(projects.get(app.name)).map(({ index }) => index as Index);
    indexes[0] ??= `${app.sourceRoot}/index.html`;
    const pages = indexes.flatMap((index) =>
      typeof index === 'object' ? index.input : index || [],
    );
    if (pages.length === 0) throw new SchematicsException('It has no index page for the token.');
    for (const page of pages) addToHead(tree, page, token);
  };
}

function addToHead(tree: Tree, page: string, token: string): void {
  const html = tree.readText(page);
  const markup = html.replace(/<!--.*?-->/gs, (comment) => '-'.repeat(comment.length));
  if (markup.split(/["']/).includes(token)) return;

  const end = /([ \t]*)<\/head\s*>/i.exec(markup);
  if (!end) throw new SchematicsException(`${page} has no </head> to put the token before.`);
  const line = `${end[1]}  ${metaTag(token)}${getEOL(html)}`;
  tree.commitUpdate(tree.beginUpdate(page).insertLeft(end.index, line));
}
