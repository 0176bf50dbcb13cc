import { Rule, SchematicsException } from '@angular-devkit/schematics';
import { posix } from 'node:path';
import { findApplication } from '../source/application';
import { addTools } from './add-tools';

/** The options that `schema.json` declares. */
export interface ToolsOptions {
  readonly project?: string;
  readonly path?: string;
}

export function tools(options: ToolsOptions): Rule {
  return async (tree, context) => {
    const app = await findApplication(tree, options.project);
    const path = posix.resolve('/', options.path?.replaceAll('\\', '/') ?? app.sourceRoot);
    const { subdirs, subfiles } = tree.getDir(posix.dirname(path));
    if (path !== '/' && ![...subdirs, ...subfiles].some((name) => name === posix.basename(path))) {
      throw new SchematicsException(
        `There is no "${options.path}". Give --path from the workspace's root, as in ${app.sourceRoot.slice(1)}/app.`,
      );
    }
    addTools(tree, app, path, context.logger);
  };
}
