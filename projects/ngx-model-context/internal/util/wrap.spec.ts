import { wrap } from './wrap';

describe('wrap', () => {
  class Greeter {
    greet(name: string) {
      return `hello ${name}`;
    }
  }

  it('leaves no trace, in whichever order its wrappers end', () => {
    const greeter = new Greeter();
    const first = wrap(greeter, 'greet', (greet) => `${greet()}!`);
    const second = wrap(greeter, 'greet', (greet) => greet('Bo'));
    expect(greeter.greet('Ada')).toBe('hello Bo!');
    first();
    expect(greeter.greet('Ada')).toBe('hello Bo');
    second();
    expect(Object.keys(greeter)).toEqual([]);
  });

  it('keeps a spy under it usable, and a wrapper over it in place', () => {
    const greeter = new Greeter();
    jest.spyOn(greeter, 'greet');
    const stop = wrap(greeter, 'greet', (greet) => `${greet()}!`);
    greeter.greet('Ada');
    expect(greeter.greet).toHaveBeenCalledWith('Ada');

    const ours = greeter.greet;
    greeter.greet = (name) => `${ours.call(greeter, name)}?`;
    stop();
    expect(greeter.greet('Ada')).toBe('hello Ada?');
  });
});
