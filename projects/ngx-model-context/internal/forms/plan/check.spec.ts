import { call, memoryForm } from '../spec-support/memory-form';
import { check } from './check';

async function outcome(sent: unknown) {
  const { target, writes } = memoryForm(
    { name: '', age: 1, size: 's', plan: '', kept: '' },
    { size: { options: () => ['s', 'l'] }, plan: { locked: () => true }, kept: { expose: false } },
  );
  try {
    const { input, steps } = await check(target, sent, call as any);
    return { input, steps: steps.map((step) => `${step.do} ${step.path}`) };
  } catch (failure) {
    return failure;
  } finally {
    expect(writes).toEqual([]);
  }
}

describe('planning a call', () => {
  it('tidies the input, and drops a null that clears nothing', async () => {
    expect(await outcome({ age: '7', size: ' L', name: null })).toEqual({
      input: { age: 7, size: 'l' },
      steps: ['write age', 'write size'],
    });
  });

  it.each([
    [{ age: 'old', name: 'Ada' }, 'invalid_input', 'age'],
    [{ nope: 1 }, 'invalid_input', 'nope'],
    [{ size: 'xl' }, 'invalid_input', 'size'],
    [{ plan: 'pro' }, 'not_writable', 'plan'],
    [{ kept: 'x', name: 'Ada' }, 'not_writable', 'kept'],
    [{ size: Array(1001).fill('s') }, 'too_large', 'size'],
  ])('refuses what is sure to stop: case %#', async (sent, code, path) => {
    expect(await outcome(sent)).toMatchObject({ code, issues: [{ path }] });
  });

  it("leaves to the fill an obstacle that the call's other values may clear", async () => {
    expect(await outcome({ plan: 'pro', name: 'Ada' })).toMatchObject({
      steps: ['stop plan', 'write name'],
    });
  });
});
