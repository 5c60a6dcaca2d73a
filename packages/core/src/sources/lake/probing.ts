// A web server need not list its files, so the ends of a lake are found by asking for some.

export type Test = (batch: number) => Promise<boolean>;

/** From a batch that passes, the furthest that does in this direction, with few tests. It may pass over others. */
export async function furthest(start: number, direction: 1 | -1, passes: Test): Promise<number> {
  let [reached, step] = [start, 1];
  for (; await passes(reached + direction * step); step *= 2) reached += direction * step;
  for (step /= 2; step >= 1; step /= 2)
    if (await passes(reached + direction * step)) reached += direction * step;
  return reached;
}

const HOLE_PROBES = [2, 3, 4, 8, 16, 64, 256, 1024];

/** The end of a lake, which a hole must not be taken for. */
export async function lastBeyondHoles(start: number, direction: 1 | -1, exists: Test): Promise<number> {
  const end = await furthest(start, direction, exists);
  const beyond = HOLE_PROBES.map((distance) => end + direction * distance);
  const found = beyond[(await Promise.all(beyond.map(exists))).lastIndexOf(true)];
  return found === undefined ? end : lastBeyondHoles(found, direction, exists);
}

const EXACT_HOLE = 64;

/** The last batch of the hole that begins at `start`. `limit` is known to exist. */
export async function endOfHole(start: number, limit: number, exists: Test): Promise<number> {
  const isMissing: Test = async (batch) => batch < limit && !(await exists(batch));
  for (let end = start; end < start + EXACT_HOLE; end++) if (!(await isMissing(end + 1))) return end;
  return furthest(start + EXACT_HOLE, 1, isMissing);
}
