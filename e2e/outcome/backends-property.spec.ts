import * as fc from 'fast-check';
import { expect, openApp, save, test } from './support/fixture';
import { PLANS } from './support/server';

const RUNS = Number(process.env['BACKEND_RUNS'] ?? 200);
const sometimes = <T>(...values: T[]) =>
  fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });

const trials = fc.record({
  tool: fc.constantFrom('save', 'press', 'note'),
  plan: fc.oneof(fc.constant('good'), fc.constantFrom(...PLANS)),
  backend: fc.record({
    style: fc.constantFrom('rest', 'envelope', 'graphql', 'socket'),
    client: fc.constantFrom('httpFetch', 'httpXhr', 'fetch', 'request'),
    isElsewhere: fc.boolean(),
    retryMs: sometimes(20),
    replaces: fc.boolean(),
    tracks: sometimes<number | 'beacon'>(200, 429, 'beacon'),
    resets: sometimes('afterSuccess', 'atOnce'),
  }),
});

for (const [seed, mode] of (['zoneless', 'zone'] as const).entries()) {
  test.describe(mode, () => {
    test.use({ mode });

    test("an answer agrees with the server's ledger, whatever the backend", async ({
      form,
      stored,
    }) => {
      test.setTimeout(RUNS * 600);
      await openApp(form);
      const tally = new Set<string>();
      const sample = await fc.sample(trials, { seed: seed + 28, numRuns: RUNS });
      for (const [index, trial] of sample.entries()) {
        const { tool, plan } = trial;
        // Apollo cannot cancel a mutation, so its draft would be a write of its own.
        const isApollo =
          trial.backend.style === 'graphql' && trial.backend.client.startsWith('http');
        const backend = {
          ...trial.backend,
          replaces: trial.backend.replaces && !isApollo && trial.backend.style !== 'socket',
        };
        const name = `${plan} ${mode} ${index}`;
        const answer = await save(form, tool, name, backend);
        const count = stored.filter((each) => each === name).length;
        const story = JSON.stringify({ tool, name, backend, answer, count });
        const claim = (holds: unknown, words: string) =>
          expect(holds, `${words}: ${story}`).toBeTruthy();
        const isDenial = /not saved\.|nothing was/.test(answer.message ?? '');
        tally.add(answer.code ?? answer.status).add(isDenial ? 'denial' : '');

        if (answer.accepted || answer.status === 'saved')
          claim(count > 0, 'what is accepted was stored');
        if (isDenial) claim(count === 0, 'what is denied was not stored');
        claim(count <= 1, 'nothing is stored twice');
        claim(answer.code !== 'failed' && !answer.loading, 'the call came to an end');
        if (backend.style === 'socket') continue;

        const succeeds = plan === 'good' || (plan === 'busy' && backend.retryMs);
        if (!succeeds) claim(!answer.ok, 'a failure is told');
        else if (backend.tracks !== 429) {
          claim(answer.accepted, 'a success is told');
          if (tool === 'save')
            claim(
              (answer.status === 'saved') === Boolean(backend.resets),
              'a form that went is saved',
            );
        }
      }
      const kinds = [
        'saved',
        'handed_over',
        'pressed',
        'applied',
        'request_failed',
        'outcome_unknown',
        'denial',
      ];
      expect([...tally]).toEqual(expect.arrayContaining(kinds));
    });
  });
}
