// Builds the package into dist/ngx-model-context.
import { execSync } from 'node:child_process';

// Progress goes to stderr, since `npm pack` prints the tarball's name on stdout.
const options = { stdio: ['ignore', 2, 2] };

execSync('ng build ngx-model-context', options);
execSync('tsc -p projects/ngx-model-context/schematics', options);
