import { Tree } from '@angular-devkit/schematics';
import ts from 'typescript';
import { Application } from './application';
import { filesUnder, readFile } from './files';
import { Values } from './values';

const APP_SOURCE = /(?<!\.(spec|test|stories|cy|d))\.ts$/;

/** An application's own TypeScript, with its imports followed and no installed package read. */
export class AppSource {
  readonly files: readonly ts.SourceFile[];
  /** `main.ts` and all that it imports, at once or later. */
  readonly loadedByMain: readonly ts.SourceFile[];
  readonly values: Values;

  constructor(tree: Tree, app: Application) {
    const others = filesUnder(tree.getDir(app.sourceRoot)).filter((path) => APP_SOURCE.test(path));
    const options: ts.CompilerOptions = {
      ...configuredOptions(tree, app),
      module: ts.ModuleKind.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      noLib: true,
      types: [],
    };
    const program = ts.createProgram([app.main, ...others], options, hostOver(tree));
    this.files = program.getSourceFiles();
    // A program lists a file after its imports, and main.ts is its first root.
    const main = this.files.findIndex(({ fileName }) => fileName === app.main);
    this.loadedByMain = this.files.slice(0, main + 1);
    this.values = new Values(program);
  }
}

function configuredOptions(tree: Tree, app: Application): ts.CompilerOptions | undefined {
  return ts.getParsedCommandLineOfConfigFile(app.tsConfig, undefined, {
    useCaseSensitiveFileNames: true,
    getCurrentDirectory: () => '/',
    readDirectory: () => [],
    fileExists: (path) => tree.exists(path),
    readFile: (path) => readFile(tree, path),
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  })?.options;
}

function hostOver(tree: Tree): ts.CompilerHost {
  return {
    getSourceFile(path, version) {
      const text = readFile(tree, path);
      return text === undefined ? undefined : ts.createSourceFile(path, text, version, true);
    },
    fileExists: (path) => tree.exists(path),
    directoryExists: (path) => !path.includes('/node_modules'),
    readFile: (path) => readFile(tree, path),
    writeFile: () => undefined,
    getDefaultLibFileName: () => 'lib.d.ts',
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
}
