// A poll writes rows at a ledger that their subscribers may have finished. Those get them first thing in the next
// ledger. While there is none, they take them by a poll of their own, whose finding tells a rebuild to do the same.

import { pollFindings } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { Poll } from '../plugin/handlers.js';
import { decodeFinding, type Finding } from './findings.js';

export const LATE_ROWS = '(late rows)';

/** How many findings of each required plugin have been taken, of those in one ledger. */
export interface Taken {
  readonly ledger: number;
  readonly counts: Readonly<Record<string, number>>;
}

interface Subscriber {
  readonly store: Store;
  readonly plugin: HostedPlugin;
  readonly ancestors: readonly { readonly plugin: HostedPlugin; readonly polls: readonly unknown[] }[];
}

/** A finding counts only in the ledger that it was read for, which the cursor may have left before it was recorded. */
export function takenIn({ poll, ledger, finding }: Finding): Taken['counts'] | undefined {
  const taken = poll === LATE_ROWS ? (decodeFinding(finding) as Taken) : undefined;
  return taken?.ledger === ledger ? taken.counts : undefined;
}

/** None for a plugin whose subscribed tables no poll can write to. */
export function lateRowsPolls({ store, plugin, ancestors }: Subscriber): Poll<unknown>[] {
  const owners = ancestors
    .filter(({ polls }) => polls.length > 0)
    .map((ancestor) => ancestor.plugin.name)
    .filter((name) => plugin.rowSubscriptions.some(({ owner }) => owner === name));
  const poll: Poll<Taken> = {
    name: LATE_ROWS,
    everySeconds: 1,
    async read({ ledger }) {
      const found = await store
        .table(pollFindings)
        .query({ plugin: { in: ancestors.map((ancestor) => ancestor.plugin.name) }, ledger })
        .clearSelect()
        .select('plugin')
        .count<{ plugin: string; count: unknown }[]>({ count: '*' })
        .groupBy('plugin');
      const counts = Object.fromEntries(found.map((row) => [row.plugin, Number(row.count)]));
      if (!owners.some((name) => counts[name])) return [];
      const earlier = await store.rows(pollFindings, { plugin: plugin.name, ledger, poll: LATE_ROWS });
      const taken = earlier.map(takenIn).findLast(Boolean);
      return owners.some((name) => counts[name] !== taken?.[name]) ? [{ ledger, counts }] : [];
    },
    // `LateRows` puts the rows in this finding's place.
    apply: () => undefined,
  };
  return owners.length > 0 ? [poll] : [];
}
