/** About what a member takes besides its text. */
const MEMBER_BYTES = 24;

/** Roughly the memory that a decoded row takes. */
export function memoryOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object') return 0;
  let bytes = 0;
  for (const name in value) bytes += MEMBER_BYTES + memoryOf((value as Record<string, unknown>)[name]);
  return bytes;
}
