/** Remembers up to `size` answers, and then starts afresh: on a hot path, an order of use costs more than it saves. */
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
