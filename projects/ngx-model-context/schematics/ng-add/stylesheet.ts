import { Rule, Tree } from '@angular-devkit/schematics';
import { updateWorkspace } from '@schematics/angular/utility';
import { Application, buildOptions } from '../source/application';

export const STYLESHEET = 'ngx-model-context/styles.css';

type Style = string | { input: string };

/** Lists the stylesheet first, so that the app's own rules win. */
export function addStylesheet(app: Application): Rule {
  return (tree) =>
    updateWorkspace(({ projects }) => {
      const targets = buildOptions(projects.get(app.name));
      targets[0]['styles'] ??= [];
      for (const options of targets) {
        const styles = options['styles'] as Style[] | undefined;
        if (styles && !styles.some((style) => loadsStylesheet(tree, style))) {
          options['styles'] = [STYLESHEET, ...styles];
        }
      }
    });
}

function loadsStylesheet(tree: Tree, style: Style): boolean {
  const path = typeof style === 'string' ? style : style.input;
  const imported = /^\s*@(import|use)\b.*ngx-model-context\/styles/m;
  return path === STYLESHEET || (tree.exists(path) && imported.test(tree.readText(path)));
}
