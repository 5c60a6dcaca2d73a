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

/** Remembers an answer for as long as the object that it was made from lives. That object must not change. */
export function perObject<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as Answer;
  };
}

/** Computes again only when an argument is another object than the last time. */
export function untilChanged<Args extends readonly unknown[], Answer>(
  compute: (...args: Args) => Answer,
): (...args: Args) => Answer {
  let last: { args: Args; answer: Answer } | undefined;
  return (...args) => {
    if (last?.args.length !== args.length || last.args.some((arg, position) => arg !== args[position]))
      last = { args, answer: compute(...args) };
    return last.answer;
  };
}
