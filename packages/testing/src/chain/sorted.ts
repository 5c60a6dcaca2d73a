/** How many items pass `isBefore`, in a list where all of those come first. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items of the ledgers `from` to `to`, inclusive, in a list that is in ledger order. */
export function inLedgers<Item extends { ledger: number }>(
  items: readonly Item[],
  from: number,
  to: number,
): Item[] {
  return items.slice(
    countBefore(items, ({ ledger }) => ledger < from),
    countBefore(items, ({ ledger }) => ledger <= to),
  );
}
