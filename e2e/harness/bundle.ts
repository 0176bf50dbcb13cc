import type { BuildOptions } from 'esbuild';

/** How a harness is bundled, for a page that compiles its own templates. */
export const BUNDLE = {
  bundle: true,
  splitting: true,
  // Chunks run in no fixed order, and partly compiled code needs the compiler first.
  banner: { js: `import '/compiler.js';` },
  alias: { '@angular/compiler': '/compiler.js' },
  external: ['/compiler.js'],
  format: 'esm',
  minify: true,
  logLevel: 'error',
  tsconfigRaw: {
    compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false },
  },
} satisfies BuildOptions;

export const WITH_ZONE = {
  define: { ngDevMode: 'false' },
  supported: { 'async-await': false },
} satisfies BuildOptions;
