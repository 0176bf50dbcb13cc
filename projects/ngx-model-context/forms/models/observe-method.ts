const observed = new WeakMap<object, Set<() => void>>();

/**
 * Calls `observer` before each call of one object's method, until the returned function is called.
 * It is for what Angular does through a public method and announces in no other way.
 */
export function observeMethod<TName extends string>(
  target: Record<TName, (...args: never[]) => unknown>,
  name: TName,
  observer: () => void,
): () => void {
  if (!observed.has(target[name])) {
    const method = target[name];
    const observers = new Set<() => void>();
    target[name] = (...args) => {
      for (const each of [...observers]) each();
      return method.apply(target, args);
    };
    observed.set(target[name], observers);
  }
  const observers = observed.get(target[name])!;
  observers.add(observer);
  return () => observers.delete(observer);
}
