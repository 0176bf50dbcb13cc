import { KnownSecrets, knownSecrets } from './known-secrets';

describe('known secrets', () => {
  it('shares a secret among the forms of one tool name, and with no other', () => {
    const app = {};
    const earlier = knownSecrets(app, 'log_in');
    knownSecrets(app, 'log_in').holds('pin', [], true);

    expect(earlier.holds('pin', [], false)).toBe(true);
    expect(knownSecrets(app, 'search').holds('pin', [], false)).toBe(false);
    expect(knownSecrets({}, 'log_in').holds('pin', [], false)).toBe(false);
  });

  it('keeps nothing of a form without a secret', () => {
    const byName = new Map();
    const secrets = new KnownSecrets(byName, 'search');
    secrets.learn([]);
    secrets.holds('query', [document.createElement('input')], false);

    expect(byName.size).toBe(0);
  });
});
