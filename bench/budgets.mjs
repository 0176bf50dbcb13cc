// The parts of the benchmark that CI holds: bytes, calls and characters, and no timing.
import { buildLibrary } from './build.mjs';
import { measureSizes } from './sizes.mjs';
import { measureSteps } from './steps/steps.mjs';

const PARTS = {
  size() {
    buildLibrary();
    return measureSizes({ withBuiltIn: false });
  },
  steps: () => measureSteps({ withSnapshots: false }),
};
const broken = await PARTS[process.argv[2]]();
for (const message of broken) console.error(message);
process.exitCode = broken.length ? 1 : 0;
