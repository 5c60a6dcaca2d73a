/** Caches up to `size` answers. Clears when full, which is cheaper than LRU bookkeeping. */
export function memoised<Key, Answer>(size: number, compute: (key: Key) => Answer): (key: Key) => Answer {
  let answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer !== undefined) return answer;
    if (answers.size >= size) answers = new Map();
    answers.set(key, (answer = compute(key)));
    return answer;
  };
}

export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}
