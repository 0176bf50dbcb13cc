import { Rule, SchematicsException } from '@angular-devkit/schematics';
import { angularVersion } from '../source/angular-version';
import { NgAddOptions } from './options';

export function ngAdd(options: NgAddOptions): Rule {
  return () => {
    const version = angularVersion();
    const [major, minor] = version.split('.').map(Number);
    if (major < 20 || (major === 20 && minor < 3)) {
      throw new SchematicsException(
        `ngx-model-context needs Angular 20.3 or later, and this workspace has ${version}. ` +
          'None of its files were changed. Update with `ng update`, then run this again.',
      );
    }
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- An old CLI lacks what it imports.
    const { setUp }: typeof import('./set-up') = require('./set-up');
    return setUp(options);
  };
}
