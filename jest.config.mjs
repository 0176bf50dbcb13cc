import presets from 'jest-preset-angular/presets/index.js';

const library = '<rootDir>/projects/ngx-model-context';

export default {
  ...presets.createCjsPreset({ tsconfig: '<rootDir>/tsconfig.spec.json', diagnostics: false }),
  // Without roots, the library's package.json collides with the workspace's and the built one.
  roots: [library, '<rootDir>/demo-app'],
  testMatch: ['**/*.spec.ts'],
  setupFilesAfterEnv: ['<rootDir>/jest.setup.ts'],
  moduleNameMapper: {
    '^ngx-model-context$': `${library}/src/public-api.ts`,
    '^ngx-model-context/(.*)$': `${library}/$1/public-api.ts`,
  },
};
