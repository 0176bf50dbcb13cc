import { execFileSync } from 'node:child_process';

execFileSync('ng', ['build', 'ngx-model-context'], { stdio: ['ignore', 2, 2] });
