import { Rule } from '@angular-devkit/schematics';
import { AppSource } from '../source/app-source';
import { Application } from '../source/application';
import { LIBRARY } from '../source/code-edits';
import { Edits } from '../source/edits';
import { addRootProviders, findCall } from '../source/root-providers';

export const PROVIDER = 'provideModelContext';

export function addProvider(app: Application): Rule {
  return (tree) => {
    const source = new AppSource(tree, app);
    if (findCall(source, PROVIDER, LIBRARY)) return;
    const edits = new Edits(tree);
    addRootProviders(source, edits, [{ name: PROVIDER, from: LIBRARY }]);
    edits.commit();
  };
}
