// Writes the coverage that `Coverage` reads.

import { heldRanges } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { type LedgerRange, mergeRanges } from '../stellar/ranges.js';
import type { Row } from '../tables/table.js';
import type { Wanted } from './needs.js';
import { reviseSelectors, saveSets } from './stored-selections.js';

/** Makes the ranges that grow with the cursor be exactly these, from `ledger` on. */
export async function followFrom(
  store: Store,
  transaction: Transaction,
  ledger: number,
  held: Wanted,
): Promise<void> {
  const keyOf = (row: Pick<Row<typeof heldRanges>, 'kind' | 'contract_id'>): string =>
    `${row.kind} ${row.contract_id}`;
  const wanted = [...held].flatMap(([kind, { keys }]) =>
    keys.map((contract_id) => ({ kind, contract_id, from_ledger: ledger, to_ledger: null })),
  );
  const open = await store.rows(heldRanges, { to_ledger: null }, transaction);
  const [wantedKeys, openKeys] = [new Set(wanted.map(keyOf)), new Set(open.map(keyOf))];
  await saveSets(store, transaction, held.values());
  await store.upsert<typeof heldRanges>(transaction, heldRanges, [
    ...open.filter((row) => !wantedKeys.has(keyOf(row))).map((row) => ({ ...row, to_ledger: ledger - 1 })),
    ...wanted.filter((row) => !openKeys.has(keyOf(row))),
  ]);
  await reviseSelectors(transaction);
}

/** Records history that was fetched behind the cursor, joined to the ranges that it touches. */
export async function addHeld(
  store: Store,
  transaction: Transaction,
  range: LedgerRange,
  held: Wanted,
): Promise<void> {
  const touching = (await store.rows(heldRanges, { from_ledger: { lte: range.to + 1 } }, transaction)).filter(
    ({ to_ledger }) => (to_ledger ?? Infinity) >= range.from - 1,
  );
  await saveSets(store, transaction, held.values());
  for (const [kind, { keys }] of held) {
    const joined = new Map(keys.map((key) => [key, [range]]));
    const replaced = touching.filter((row) => row.kind === kind && joined.has(row.contract_id));
    for (const row of replaced)
      joined.get(row.contract_id)?.push({ from: row.from_ledger, to: row.to_ledger ?? Infinity });
    await store.driver.delete(transaction, {
      table: heldRanges.name,
      columns: [
        { name: 'kind', type: 'text' },
        { name: 'contract_id', type: 'text' },
        { name: 'from_ledger', type: 'bigint' },
      ],
      rows: replaced.map((row) => [row.kind, row.contract_id, row.from_ledger]),
    });
    const rows = [...joined].flatMap(([contract_id, ranges]) =>
      mergeRanges(ranges).map(({ from, to }) => ({
        kind,
        contract_id,
        from_ledger: from,
        to_ledger: to === Infinity ? null : to,
      })),
    );
    await store.insert(transaction, heldRanges, rows);
  }
  await reviseSelectors(transaction);
}
