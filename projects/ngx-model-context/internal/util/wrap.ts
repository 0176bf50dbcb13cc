// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Method = (...args: any[]) => unknown;

/** For each wrapper that has ended, the way to take it off once it is on top again. */
const ended = /* @__PURE__ */ new WeakMap<object, () => void>();

/**
 * The one way for lazy code to wrap a method that the library does not own. `docs/architecture.md`
 * lists each use.
 *
 * `around` runs in place of the method until the returned function is called, and `proceed` calls
 * the method with the same arguments or with others.
 *
 * A spy underneath keeps its members. A wrapper that the app puts on top stays, and ours then only
 * passes calls on.
 */
export function wrap<TName extends string, TTarget extends Record<TName, Method>>(
  target: TTarget,
  name: TName,
  around: (
    proceed: (...args: unknown[]) => ReturnType<TTarget[TName]>,
    args: Parameters<TTarget[TName]>,
    self: TTarget,
  ) => unknown,
): () => void {
  const method = target[name];
  const isOwn = Object.hasOwn(target, name);
  const wrapper: TTarget[TName] = (target[name] = new Proxy(method, {
    apply(_, self, args) {
      const proceed = (...others: unknown[]): never =>
        Reflect.apply(method, self, others.length ? others : args) as never;
      return ended.has(wrapper) ? proceed() : around(proceed, args as never, self);
    },
  }));
  const takeOff = (): void => {
    ended.set(wrapper, takeOff);
    if (target[name] !== wrapper) return;
    if (isOwn) target[name] = method;
    else delete target[name];
    ended.get(method)?.();
  };
  return takeOff;
}
