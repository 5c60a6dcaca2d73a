/** The first and the last id of a range, which are u32s. */
export type Span = readonly [first: number, last: number];

const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * The first `count` ids of these spans that come after an id, in the order of text, as the tables sort them.
 * Ids of one length sort as numbers do, so it is enough to take that many of each length.
 */
export function idsAfter(spans: readonly Span[], after: string | undefined, count: number): string[] {
  const sorted = [...spans].sort(([a], [b]) => a - b);
  const ids = LENGTHS.flatMap((length) => {
    const found: string[] = [];
    let id = smallest(length);
    if (after) id = Math.max(id, fitted(after, length) + (length <= after.length ? 1 : 0));
    for (const [first, last] of sorted) {
      const end = Math.min(last, 10 ** length - 1);
      for (id = Math.max(id, first); id <= end && found.length < count; id++) found.push(String(id));
    }
    return found;
  });
  return ids.sort().slice(0, count);
}

/** The same for one span, in descending order. */
export function idsBefore([first, last]: Span, before: string | undefined, count: number): string[] {
  const ids = LENGTHS.flatMap((length) => {
    const found: string[] = [];
    let id = Math.min(last, 10 ** length - 1);
    if (before) id = Math.min(id, fitted(before, length) - (length < before.length ? 0 : 1));
    for (; id >= Math.max(first, smallest(length)) && found.length < count; id--) found.push(String(id));
    return found;
  });
  return ids.sort().reverse().slice(0, count);
}

function smallest(length: number): number {
  return length === 1 ? 0 : 10 ** (length - 1);
}

function fitted(id: string, length: number): number {
  return Number(id.slice(0, length).padEnd(length, '0'));
}
