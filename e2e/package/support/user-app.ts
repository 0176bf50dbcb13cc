import { test } from '@playwright/test';
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

  /** Copies one of the files in `../app` into the app. */
  copy(fixture: string, to = `src/app/${fixture}`) {
    cpSync(join(import.meta.dirname, '../app', fixture), this.path(to));
  }

  npm(...args: string[]) {
    return run(this.path(), 'npm', ...args);
  }

  npx(...args: string[]) {
    return this.npm('exec', '--no', '--', ...args);
  }

  /** Builds the app for production and returns the folder to serve. */
  build(project = 'shop') {
    this.npx('ng', 'build', project);
    return this.path(`dist/${project}/browser`);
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
    const cli = `@angular/cli@${versions('@angular/cli')}`;
    const options = ['--defaults', '--skip-git', '--skip-install', ...flags];
    run(app.parent, 'npx', '--yes', cli, 'new', 'shop', ...options);

    const manifest = JSON.parse(app.read('package.json'));
    for (const ranges of [manifest.dependencies, manifest.devDependencies]) {
      for (const name of Object.keys(ranges).filter((key) => /^(@angular\/|rxjs$)/.test(key))) {
        ranges[name] = versions(name);
      }
    }
    app.write('package.json', JSON.stringify(manifest, null, 2));
    app.npm('install', '--no-audit');
  });

  test.afterAll(() => rmSync(app.parent, { recursive: true, force: true }));
  return app;
}
