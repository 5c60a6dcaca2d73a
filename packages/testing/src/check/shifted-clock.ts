/** Enough to change every field of a date, the weekday included. */
const SHIFT_MS = ((400 * 24 + 7) * 3600 + 1234) * 1000;

/** Runs work while `Date`, in the whole process, tells a later time. */
export async function withShiftedClock<Result>(work: () => Promise<Result>): Promise<Result> {
  const real = Date;
  const now = (): number => real.now() + SHIFT_MS;
  globalThis.Date = new Proxy(real, {
    construct: (target, args: unknown[], subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass) as Date,
    get: (target, name): unknown => (name === 'now' ? now : Reflect.get(target, name)),
  });
  try {
    return await work();
  } finally {
    globalThis.Date = real;
  }
}
