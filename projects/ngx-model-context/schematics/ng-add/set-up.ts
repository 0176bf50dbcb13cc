import { callRule, chain, noop, Rule, SchematicsException } from '@angular-devkit/schematics';
import { lastValueFrom } from 'rxjs';
import { findApplication } from '../source/application';
import { addTools } from '../tools/add-tools';
import { manualSteps, nextSteps } from './messages';
import { NgAddOptions } from './options';
import { addOriginTrialToken, checkToken } from './origin-trial';
import { addPolyfill } from './polyfill';
import { addProvider } from './provider';
import { addStylesheet } from './stylesheet';

/** Adds whatever the application still lacks. When one step fails, the CLI writes none of them. */
export function setUp(options: NgAddOptions): Rule {
  return async (tree, context) => {
    const token = options.originTrialToken;
    if (token !== undefined) checkToken(token);
    const app = await findApplication(tree, options.project);

    const steps = chain([
      addProvider(app),
      addStylesheet(app),
      token ? addOriginTrialToken(app, token) : noop(),
      options.polyfill ? addPolyfill(app) : noop(),
    ]);
    try {
      await lastValueFrom(callRule(steps, tree, context));
    } catch (error) {
      throw new SchematicsException(manualSteps(app.name, (error as Error).message, options));
    }
    if (options.tools) addTools(tree, app, app.sourceRoot, context.logger);
    context.logger.info(nextSteps(app.name, options));
  };
}
