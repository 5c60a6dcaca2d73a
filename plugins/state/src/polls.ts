import { type Chain, type Database, inRounds, type Poll } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { hasChanged, newFollowed, type Reading, recordReading } from './snapshots.js';
import { keys, type tables } from './tables.js';
import { contentOf, INSTANCE, instanceRef, type Target } from './targets.js';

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

/** Reads the entries that events have touched. It pauses during a backfill, and then reads each just once. */
export function duePoll(database: Database): StatePoll {
  const query = { where: { due_ledger: { gte: 0 } }, order: ['due_ledger'], limit: KEYS_PER_ROUND } as const;
  return {
    name: 'due',
    everySeconds: 1,
    read: inRounds(database, keys, query, async (rows, { chain }) =>
      (await read(chain, rows)).flatMap((found, position) =>
        // An RPC that has not reached the event yet would show the value before it.
        found && found.readAt >= (rows[position]?.due_ledger ?? 0) ? found : [],
      ),
    ),
    apply,
  };
}

/** Reads every instance in turn, since a contract can change its storage and emit nothing. */
export function instancePoll(
  database: Database,
  everySeconds: number,
  configured: () => Promise<readonly string[]>,
): StatePoll {
  const query = { where: { key_hash: INSTANCE }, limit: KEYS_PER_ROUND };
  return {
    name: 'instances',
    everySeconds,
    read: inRounds(database, keys, query, async (page, { chain, isFirstPage }) => {
      const rows = [...page];
      for (const { id, target } of (isFirstPage ? await configured() : []).map(instanceRef))
        if (!(await database.table(keys).get(id))) rows.push(newFollowed(target()));
      const readings = await read(chain, rows);
      return rows.flatMap((row, position) => {
        const found = readings[position];
        return found && hasChanged(row, found) ? found : [];
      });
    }),
    apply,
  };
}
