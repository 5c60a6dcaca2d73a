export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** RFC 3339 in UTC, without a fraction on whole seconds, as ledger close times are written. */
export function formatTime(time: Date): string {
  return time.toISOString().replace('.000Z', 'Z');
}

function replacer(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  // `value` has been through `toJSON` already, so a date shows only on its holder.
  const original = this[key];
  return original instanceof Date ? formatTime(original) : value;
}

/** `JSON.stringify` as the API uses it: amounts become decimal strings, and dates RFC 3339. */
export function toJsonText(value: unknown): string {
  return JSON.stringify(value, replacer);
}
