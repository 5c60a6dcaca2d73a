import { memoised } from './collections.js';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Deeper values, and so circular ones, are left to `JSON.stringify`. */
const MAX_COPIED_DEPTH = 32;

// Neighbouring rows share their times.
const formatted = memoised(8, (time: number) => new Date(time).toISOString().replace('.000Z', 'Z'));

/** RFC 3339 in UTC, without a fraction on whole seconds, as ledger close times are written. */
export function formatTime(time: Date): string {
  return formatted(time.getTime());
}

function replacer(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  // `value` has been through `toJSON` already, so a date shows only on its holder.
  const original = this[key];
  return original instanceof Date ? formatTime(original) : value;
}

/** A copy that needs no replacer, which would keep `JSON.stringify` off its fast path. */
function simplified(value: unknown, depth: number): unknown {
  if (typeof value === 'bigint') return value.toString();
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return formatTime(value);
  if (depth < MAX_COPIED_DEPTH && !('toJSON' in value)) {
    if (Array.isArray(value)) return value.map((item) => simplified(item, depth + 1));
    if ((Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype) {
      const copy: Record<string, unknown> = { ...value };
      for (const key in copy) if (typeof copy[key] !== 'string') copy[key] = simplified(copy[key], depth + 1);
      return copy;
    }
  }
  const text = JSON.stringify(value, replacer) as string | undefined;
  return text && JSON.parse(text);
}

/** A method by which an object may give its own JSON, sooner than it could be made. Undefined if it cannot. */
export const READY_JSON = Symbol('ready JSON');

/** `JSON.stringify` as the API uses it: amounts become decimal strings, and dates RFC 3339. */
export function toJsonText(value: unknown): string {
  const ready = (value as { [READY_JSON]?(): string | undefined } | null | undefined)?.[READY_JSON]?.();
  return ready ?? JSON.stringify(simplified(value, 0));
}
