// Anyone can make inputs of many kilobytes, and decoded XDR can take 30 times its size. So a count of inputs does
// not bound the memory of a batch.

import type { RawEntryChange, RawEvent, RawTransaction } from './source.js';

/** The characters of base64 at which a batch ends, unless it is a single ledger. 10,000 usual events have a third. */
export const XDR_PER_BATCH = 6_000_000;

function lengthOf(texts: readonly string[] | null): number {
  return texts?.reduce((sum, { length }) => sum + length, 0) ?? 0;
}

export function xdrSizeOf(input: RawEvent | RawEntryChange | RawTransaction): number {
  if ('topics' in input) return lengthOf(input.topics) + input.value.length;
  if ('key' in input) return input.key.length + (input.entry?.length ?? 0);
  return (
    input.envelope.length + input.result.length + (input.returnValue?.length ?? 0) + lengthOf(input.trace)
  );
}

export function xdrSizeOfAll(inputs: readonly (RawEvent | RawEntryChange | RawTransaction)[]): number {
  return inputs.reduce((sum, input) => sum + xdrSizeOf(input), 0);
}
