import type { Options } from '../options.js';
import type { Subscription } from '../tables.js';

type Target = Pick<Subscription, 'id' | 'url'>;

function hostOf({ url }: Target): string {
  return URL.canParse(url) ? new URL(url).host : url;
}

/**
 * How many more requests each due subscription may start, given one entry in `busy` for each under way.
 * Every subscription may always have one, so receivers that hang can never take all the room.
 */
export function shareSlots(
  due: readonly Target[],
  busy: readonly Target[],
  limits: Pick<Options, 'concurrency' | 'concurrencyPerHost'>,
): Map<string, number> {
  const shares = new Map<string, number>();
  const byHost = new Map<string, number>();
  const byId = new Map<string, number>();
  const raise = (counts: Map<string, number>, key: string): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + 1);
  let total = 0;
  const occupy = (target: Target): void => {
    raise(byHost, hostOf(target));
    raise(byId, target.id);
    total++;
  };
  const hasRoom = (target: Target): boolean =>
    !byId.has(target.id) ||
    (total < limits.concurrency && (byHost.get(hostOf(target)) ?? 0) < limits.concurrencyPerHost);

  busy.forEach(occupy);
  // A slot at a time, in turns.
  for (let waiting = due; waiting.length > 0; waiting = waiting.filter(hasRoom)) {
    for (const target of waiting) {
      if (!hasRoom(target)) continue;
      occupy(target);
      raise(shares, target.id);
    }
  }
  return shares;
}
