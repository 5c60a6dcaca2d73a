import { prerequisites } from '@starwake/testing/vitest';
import type { Action, Plan } from './plan.js';
import { canLimitFiles } from './world/file-limit.js';
import type { Tally } from './world/world.js';

/** The faults that this machine has no means to cause. */
export const unavailable: readonly Action[] = [
  ...(prerequisites.redis ? [] : ['redis loss' as const]),
  ...(canLimitFiles ? [] : ['full disk' as const]),
];

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum: Record<string, number> = {};
  for (const [fault, count] of tallies.flatMap((tally) => Object.entries(tally)))
    sum[fault] = (sum[fault] ?? 0) + count;
  return sum;
}

export function neverFired(plans: readonly Plan[], fired: Tally): Action[] {
  const planned = new Set(plans.flatMap(({ steps }) => steps.map(({ action }) => action)));
  return [...planned].filter((action) => !fired[action]);
}

export function describeTally(tally: Tally): string {
  const parts = Object.entries(tally).map(([fault, count]) => `${fault} ${count}`);
  return parts.sort().join(', ') || 'no fault fired';
}
