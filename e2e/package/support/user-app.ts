import { expect, test } from '@playwright/test';
import {
  cpSync,
  globSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run';
import { type Versions } from './versions';

/** An app that `ng new` made outside the checkout. */
export class UserApp {
  parent = '';

  path(file = '') {
    return join(this.parent, 'shop', file);
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  write(file: string, text: string) {
    writeFileSync(this.path(file), text);
  }

  /** Replaces text that must be there. */
  edit(file: string, from: string | RegExp, to: string) {
    expect(this.read(file), file).toMatch(from);
    this.write(file, this.read(file).replace(from, to));
  }

  /** Copies a folder of `../app` into the app, where each `-test.ts` is a `.spec.ts`. */
  copy(folder: string) {
    const from = join(import.meta.dirname, '../app', folder);
    for (const file of readdirSync(from)) {
      cpSync(join(from, file), this.path(`src/app/${folder}/${file.replace('-test.', '.spec.')}`));
    }
  }

  npm(...args: string[]) {
    return run(this.path(), 'npm', ...args);
  }

  exec(...args: string[]) {
    return run(this.path(), this.path(`node_modules/.bin/${args[0]}`), ...args.slice(1));
  }

  /** Builds the app for production and returns the folder to serve. */
  build() {
    this.exec('ng', 'build');
    return this.path('dist/shop/browser');
  }

  /** Checks the types of these files and of all that they import, with the app's TypeScript. */
  checkTypes(...files: string[]) {
    const compilerOptions = { noEmit: true, skipLibCheck: false, types: [] };
    const config = { extends: './tsconfig.json', compilerOptions, files, references: [] };
    this.write('tsconfig.check.json', JSON.stringify(config));
    return this.exec('tsc', '-p', 'tsconfig.check.json');
  }

  /** The text of every file that `ng add` could have reason to change. */
  sources() {
    const files = globSync(['*.json', 'src/**/*.*'], { cwd: this.path() });
    return Object.fromEntries(files.map((file) => [file, this.read(file)]));
  }
}

/** One app for all the tests of a file, which run in order and build on each other. */
export function useNewApp(versions: Versions, ...flags: string[]) {
  const app = new UserApp();
  const timeout = 600_000;
  test.describe.configure({ mode: 'serial', timeout });

  test.beforeAll(() => {
    test.setTimeout(timeout);
    app.parent = mkdtempSync(join(tmpdir(), 'ngx-model-context-'));
    const options = ['--defaults', '--skip-git', '--skip-install', ...flags];
    run(app.parent, 'npx', '--yes', `@angular/cli@${versions.cli}`, 'new', 'shop', ...options);

    const manifest = JSON.parse(app.read('package.json'));
    for (const ranges of [manifest.dependencies, manifest.devDependencies]) {
      for (const name of Object.keys(ranges).filter((key) => key.startsWith('@angular/'))) {
        ranges[name] = /\/(cli|build|ssr)$/.test(name) ? versions.cli : versions.angular;
      }
    }
    Object.assign(manifest.dependencies, { rxjs: versions.rxjs, ...versions.more });
    app.write('package.json', JSON.stringify(manifest, null, 2));
    app.npm('install');
  });

  test.afterAll(() => rmSync(app.parent, { recursive: true, force: true }));
  return app;
}
