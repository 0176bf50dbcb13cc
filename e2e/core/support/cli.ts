import { resolve } from 'node:path';

export const ANGULAR_CLI = resolve('node_modules/@angular/cli/bin/ng.js');
