import { NgAddOptions } from './options';
import { metaTag } from './origin-trial';
import { POLYFILL, POLYFILL_LOADER, POLYFILL_RANGE } from './polyfill';
import { STYLESHEET } from './stylesheet';

const FIRST_TOOLS = `
Next, make its forms, lists, buttons and pages tools:

  ng generate ngx-model-context:tools

Or offer a tool of your own, from a component or service:

  inject(ModelContextService).registerTool({
    name: 'get_title',
    description: 'Reads the title of this page.',
    execute: () => document.title,
  });
`;

export function nextSteps(project: string, { tools }: NgAddOptions): string {
  return `ngx-model-context is set up in "${project}".${tools ? '' : FIRST_TOOLS}
The manual is in node_modules/ngx-model-context/docs.
To turn WebMCP on in Chrome, start it with --enable-features=WebMCP.
A deployed site needs a token (--origin-trial-token) or the polyfill (--polyfill).`;
}

export function manualSteps(project: string, reason: string, options: NgAddOptions): string {
  const { polyfill, originTrialToken } = options;
  const steps = [
    ...(polyfill ? [['Install the polyfill:', `npm install "${POLYFILL}@${POLYFILL_RANGE}"`]] : []),
    [
      'Add to the root providers:',
      `import { provideModelContext${polyfill ? ', withPolyfill' : ''} } from 'ngx-model-context';`,
      `provideModelContext(${polyfill ? `withPolyfill(${POLYFILL_LOADER})` : ''})`,
    ],
    ['Add to the global stylesheet:', `@import '${STYLESHEET}';`],
    ...(originTrialToken ? [["Add to the page's <head>:", metaTag(originTrialToken)]] : []),
    ...(options.tools ? [['Then add the tools:', 'ng generate ngx-model-context:tools']] : []),
  ];
  return [
    `Could not set up "${project}", so none of its files were changed. ${reason}`,
    ...steps.map((lines) => lines.join('\n  ')),
  ].join('\n\n');
}
