import { expect, forEachKind, test } from '../harness/fixture';

// `npm run soak` raises the number. Each chunk has a page of its own, and seeds of its own.
const CALLS = Math.ceil(Number(process.env['FORM_CALLS'] ?? 1500) / 3);
const CHUNK = 5000;

test.describe.configure({ mode: 'parallel' });

forEachKind((kind) => {
  for (let done = 0; done < CALLS; done += CHUNK) {
    test(`generated forms keep the promises, from call ${done}`, async ({ page, origin }) => {
      test.setTimeout(600_000);
      await page.goto(`${origin}/styles.css`);
      const calls = Math.min(CHUNK, CALLS - done);
      const tally: Record<string, number> = await page.evaluate(
        `import('/property/run.js').then((m) => m.run('${kind}', ${calls}, ${done + 1}))`,
      );
      console.log(`answers ${kind} ${JSON.stringify(tally)}`);
      // The promises would hold trivially if calls never got far.
      const reached = [
        'submitted',
        'submit_failed',
        'request_failed',
        'invalid_form',
        'invalid_input',
        'not_writable',
        'cancelled',
        'awaiting_user',
        'late cancelled',
      ];
      const answers = Object.keys(tally).flatMap((name) => [name, name.replace('late ', '')]);
      expect(answers).toEqual(expect.arrayContaining(reached));
    });
  }
});
