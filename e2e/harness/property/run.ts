import { Trial } from './trial';
import * as fc from 'fast-check';
import type { Kind } from '../page/spec';
import { shapes } from './forms';
import { manners } from './layouts';
import { pressPages, pressSteps } from './press-pages';
import { PressTrial } from './press-trial';
import { playServer } from './server';
import { steps } from './steps';

/** Plays seeded trials until `calls` calls have been answered, and counts the answers by code. */
export async function run(kind: Kind, calls: number, seed: number) {
  playServer();
  console.warn = () => undefined;

  const tally: Record<string, number> = {};
  const trials = fc
    .tuple(shapes(kind), manners)
    .chain(([nodes, manner]) =>
      fc.tuple(fc.constant(nodes), fc.constant(manner), steps(nodes, manner)),
    );
  const property = fc.asyncProperty(trials, (trial) => new Trial(tally).play(kind, ...trial));
  return playUntil(property, tally, calls, seed);
}

/** The same for tabs, wizards and menus. */
export async function runPresses(kind: Kind, calls: number) {
  console.warn = () => undefined;
  const tally: Record<string, number> = {};
  const trials = pressPages.chain((shape) => fc.tuple(fc.constant(shape), pressSteps(shape)));
  const property = fc.asyncProperty(trials, ([shape, steps]) =>
    new PressTrial(shape, tally).play(kind, steps),
  );
  return playUntil(property, tally, calls, 1);
}

async function playUntil(
  property: fc.IAsyncProperty<any>,
  tally: Record<string, number>,
  calls: number,
  seed: number,
) {
  for (let batch = 0; Object.values(tally).reduce((a, b) => a + b, 0) < calls; batch++) {
    try {
      await fc.assert(property, { seed: seed + batch, numRuns: 5, endOnFailure: true });
    } catch (error: any) {
      // Only the message leaves the page.
      throw new Error(`${error.cause}\n${error.message}`, { cause: error });
    }
  }
  return tally;
}
