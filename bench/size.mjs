// The part of the benchmark that CI holds: bytes, and no timing.
import { buildLibrary } from './build.mjs';
import { measureSizes } from './sizes.mjs';

buildLibrary();
const broken = await measureSizes({ withBuiltIn: false });
for (const message of broken) console.error(message);
process.exitCode = broken.length ? 1 : 0;
