import type { Chain, Database, Poll, Row } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { isNews, type Reading, recordReading } from './snapshots.js';
import { keys, type tables } from './tables.js';
import { contentOf, INSTANCE, instanceMention, type Target } from './targets.js';

const KEYS_PER_ROUND = 1000;

interface Finding extends Reading {
  readonly target: Target;
}

type StatePoll = Poll<Finding, typeof tables>;

/** Null where the read failed. */
async function read(chain: Chain, targets: readonly Target[]): Promise<(Finding | null)[]> {
  if (targets.length === 0) return [];
  const reads = await chain.entries(
    targets.map(({ ledger_key }) => xdr.LedgerKey.fromXdr(ledger_key, 'base64')),
  );
  return targets.map(({ contract_id, key_hash, raw_key, ledger_key, durability, label }, position) => {
    const found = reads[position];
    if (!found) return null;
    const liveUntil = found.entry?.liveUntilLedger ?? Infinity;
    return {
      target: { contract_id, key_hash, raw_key, ledger_key, durability, label },
      readAt: found.ledger,
      ledger: found.entry?.lastModifiedLedger ?? found.ledger,
      content: contentOf(found.entry?.data),
      ...(durability === 'temporary' && liveUntil < found.ledger && { expiredAfter: liveUntil }),
    };
  });
}

const apply: StatePoll['apply'] = ({ target, ...reading }, { db }) => {
  const id = { contract_id: target.contract_id, key_hash: target.key_hash };
  return recordReading(db, { id, target: () => target }, reading);
};

/** Reads the entries that events have touched. It rests during a backfill, and then reads each just once. */
export function duePoll(database: Database): StatePoll {
  let after: string | undefined;
  return {
    name: 'due',
    everySeconds: 1,
    async read({ chain, again }) {
      const page = await database
        .table(keys)
        .list({ where: { due_ledger: { gte: 0 } }, order: ['due_ledger'], limit: KEYS_PER_ROUND, after });
      const readings = await read(chain, page.data);
      // An RPC that has not reached the event yet would show the value before it.
      const findings = readings.filter(
        (found, position): found is Finding =>
          found !== null && found.readAt >= (page.data[position]?.due_ledger ?? 0),
      );
      // Keys that cannot be read must not keep those behind them waiting.
      after = findings.length > 0 ? undefined : (page.next_cursor ?? undefined);
      if (page.next_cursor && findings.length > 0) again();
      return findings;
    },
    apply,
  };
}

/** Reads every instance in turn, since a contract can change its storage and emit nothing. */
export function instancePoll(
  database: Database,
  everySeconds: number,
  configured: () => Promise<readonly string[]>,
): StatePoll {
  let after: string | undefined;

  async function unfollowed(): Promise<Row<typeof keys>[]> {
    const rows: Row<typeof keys>[] = [];
    for (const { id, target } of (await configured()).map(instanceMention)) {
      if (await database.table(keys).get(id)) continue;
      rows.push({ ...target(), due_ledger: null, ledger: null, digest: null, earlier_digest: null });
    }
    return rows;
  }

  return {
    name: 'instances',
    everySeconds,
    async read({ chain, again }) {
      const page = await database
        .table(keys)
        .list({ where: { key_hash: INSTANCE }, limit: KEYS_PER_ROUND, after });
      const rows = after ? page.data : [...page.data, ...(await unfollowed())];
      const readings = await read(chain, rows);
      after = page.next_cursor ?? undefined;
      if (after && readings.some(Boolean)) again();
      return rows.flatMap((row, position) => {
        const found = readings[position];
        return found && isNews(row, found) ? found : [];
      });
    },
    apply,
  };
}
