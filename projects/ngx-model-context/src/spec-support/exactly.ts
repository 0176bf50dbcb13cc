type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `exactly<T>()(value)` compiles only if the value's type is `T`: not wider, narrower or `any`. */
export declare function exactly<TWanted>(): <TActual>(
  value: TActual,
  ...mismatch: Same<TWanted, TActual> extends true ? [] : [never]
) => void;
