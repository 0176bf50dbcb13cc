// `npm run bench` runs every part. `npm run bench -- compare grow` runs some.
import { cpus } from 'node:os';
import { buildApp, buildLibrary } from './build.mjs';
import { generator } from './generator.mjs';
import { openLab } from './lab.mjs';
import { measureSizes } from './sizes.mjs';
import { measureSteps } from './steps/steps.mjs';
import { checkboxes, churn, compare, grow, lists, startUp } from './timings.mjs';

const PARTS = {
  sizes: () => measureSizes({ withBuiltIn: true }),
  steps: () => measureSteps({ withSnapshots: true }),
  compare,
  lists,
  grow,
  checkboxes,
  churn,
  startUp,
  generator,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`"${unknown}" is no part. The parts: ${Object.keys(PARTS).join(', ')}.`);

buildLibrary();
const lab = await openLab(buildApp('timing/main'));
try {
  console.log(`Chromium ${lab.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name](lab);
} finally {
  await lab.close();
}
