import { chain, noop, Rule, SchematicsException } from '@angular-devkit/schematics';
import { addRootProvider } from '@schematics/angular/utility';
import ts from 'typescript';
import { Application } from './application';
import { findCall, LIBRARY } from './library-calls';

export const PROVIDER = 'provideModelContext';

export function addProvider(app: Application): Rule {
  return (tree) =>
    findCall(tree, app, PROVIDER)
      ? noop()
      : chain([
          addRootProvider(app.name, ({ code, external }) => code`${external(PROVIDER, LIBRARY)}()`),
          checkProviderList(app),
        ]);
}

/**
 * Where the providers are not written as an array, `addRootProvider` reports nothing. It skips an
 * NgModule, and gives a standalone app a second `providers` key that hides the app's own.
 */
function checkProviderList(app: Application): Rule {
  return (tree) => {
    const list = findCall(tree, app, PROVIDER)?.parent as ts.ArrayLiteralExpression | undefined;
    if (!list || hidesOtherProviders(list)) {
      throw new SchematicsException('Its root providers are not written as an array.');
    }
  };
}

function hidesOtherProviders(list: ts.ArrayLiteralExpression): boolean {
  const config = list.parent.parent as ts.ObjectLiteralExpression;
  const mayHoldProviders = (property: ts.ObjectLiteralElementLike): boolean =>
    ts.isSpreadAssignment(property) || /^\W?providers\W?$/.test(property.name.getText());
  return (
    list.elements.length === 1 &&
    config.properties.some((property) => property !== list.parent && mayHoldProviders(property))
  );
}
