import { DirEntry, Tree } from '@angular-devkit/schematics';

/** Unlike `tree.readText`, it keeps a byte order mark, so that offsets are the file's. */
export function readFile(tree: Tree, path: string): string | undefined {
  return tree.read(path)?.toString();
}

/** The paths under a folder, in order, without installed packages and hidden folders. */
export function filesUnder(folder: DirEntry): string[] {
  const folders = folder.subdirs.filter((name) => name !== 'node_modules' && !name.startsWith('.'));
  const prefix = folder.path === '/' ? '' : folder.path;
  return [
    ...folder.subfiles.toSorted().map((name) => `${prefix}/${name}`),
    ...folders.toSorted().flatMap((name) => filesUnder(folder.dir(name))),
  ];
}

export function isUnder(folder: string, path: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}
