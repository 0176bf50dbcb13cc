// Writes an API report for each public entry point of the built library. With --check it only compares.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { resolve } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

const check = process.argv.includes('--check');
const entryPoints = Object.entries(manifest.exports).filter(
  ([path, { types }]) => types && !path.startsWith('./internal'),
);

function configFor(path, types) {
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      // Public types that are declared in /internal belong in the report.
      bundledPackages: [manifest.name],
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: { module: 'preserve', target: 'ES2022', skipLibCheck: true, types: [] },
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: path === '.' ? 'core' : path.slice(2),
        reportFolder: resolve('projects/ngx-model-context/api'),
        reportTempFolder: resolve('dist/api'),
      },
      messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
    },
  });
}

for (const [path, { types }] of entryPoints) {
  const { succeeded, apiReportChanged } = Extractor.invoke(configFor(path, types), {
    localBuild: !check,
    printApiReportDiff: check,
    messageCallback(message) {
      message.handled = ['console-preamble', 'console-compiler-version-notice'].includes(
        message.messageId,
      );
    },
  });
  if (succeeded) continue;
  if (apiReportChanged) console.error('If that change is meant, run `npm run api` and commit it.');
  process.exitCode = 1;
}
