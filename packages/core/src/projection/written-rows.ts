// Gives `subscribeToRows` the rows that a required plugin wrote: from its buffer if the two commit together,
// and otherwise from the history of what each write replaced.

import { groupBy } from '../base/collections.js';
import { rowHistory } from '../db/core-tables.js';
import { type AnyRow, codecOf } from '../tables/codec.js';
import type { Table } from '../tables/table.js';
import type { Changeset } from './changeset.js';
import { LateRows } from './late-rows.js';
import { type Delivery, ledgerOf, parsePosition, positionOf } from './position.js';
import type { Build } from './projection.js';
import { historyOf } from './row-history.js';
import { deepFreeze } from './committed-rows.js';
import { compareKeys, type TableBuffer } from './table-buffer.js';

interface RowWrite {
  readonly position: string;
  readonly closedAt: Date | undefined;
  /** Undefined for a deletion. */
  readonly row: AnyRow | undefined;
  readonly previous: AnyRow | undefined;
}

/** In the order of subscription, and for each in the order of writing. Rows of one input go by their keys. */
export async function rowDeliveries(changeset: Changeset): Promise<Delivery[]> {
  const { build, context } = changeset;
  const { rowSubscriptions } = build.plugin;
  if (rowSubscriptions.length === 0) return [];
  const late = await LateRows.load(changeset);
  const loaded = new Map<Table, RowWrite[]>();
  const deliveries: Delivery[] = [];
  for (const { owner, table, handler, onDelete } of rowSubscriptions) {
    const writes = loaded.get(table) ?? (await writesTo(changeset, table, late));
    loaded.set(table, writes);
    for (const { position, closedAt, row, previous } of writes) {
      const written = parsePosition(position);
      const place = written.stage === 'finding' ? late.placeOf(owner, written) : { closedAt, ...written };
      if (!place) continue;
      if (row)
        deliveries.push({
          handler,
          input: row,
          deliver: () => handler(row, { ledger: written.ledger, previous, ...context }),
          ...place,
        });
      else if (onDelete) deliveries.push({ deliver: () => onDelete(previous as AnyRow, context), ...place });
    }
  }
  return deliveries;
}

async function writesTo(changeset: Changeset, table: Table, late: LateRows): Promise<RowWrite[]> {
  const { build, range, input } = changeset;
  const owner = build.ownerOf(table);
  const peer = changeset.peers.find((other) => other.build === owner);
  if (!input.isPoll && (owner.state.history[table.name] ?? Infinity) > range.from)
    changeset.lackingHistory.set(table.name, { owner, isPeer: peer !== undefined });

  const from = late.firstPosition(owner) ?? positionOf(input.isPoll ? range.to + 1 : range.from, 'preload');
  const before = positionOf(peer ? range.from : range.to + 1, 'preload');
  const stored =
    from < before ? await storedWrites(owner, changeset.bufferOf(owner, table), from, before) : [];
  const buffered = (await peer?.buffers.find((buffer) => buffer.table === table)?.replaced()) ?? [];
  return [
    ...stored,
    ...buffered.map(({ position, previous, row }) => ({
      position,
      closedAt: peer?.closedAt(position),
      previous,
      row: row(),
    })),
  ]
    .filter(({ row, previous }) => row ?? previous)
    .sort((a, b) => {
      if (a.position !== b.position) return a.position < b.position ? -1 : 1;
      return compareKeys(table, (a.row ?? a.previous) as AnyRow, (b.row ?? b.previous) as AnyRow);
    });
}

/** What a write stored is what the next write to its key replaced, or else the row as it is now. */
async function storedWrites(
  owner: Build,
  latest: TableBuffer,
  from: string,
  before: string,
): Promise<RowWrite[]> {
  const { store } = owner.projection;
  const { table } = latest;
  const codec = codecOf(table);
  const decode = (stored: AnyRow | null): AnyRow | undefined =>
    stored ? deepFreeze(codec.decode(stored, true)) : undefined;
  const inRange = historyOf(owner, table)
    .whereBetween('ledger', [ledgerOf(from), ledgerOf(before)])
    .where('position', '>=', from)
    .where('position', '<', before);

  const history = store.table(rowHistory);
  const found = ((await inRange.clone().orderBy('position')) as AnyRow[]).map((row) => history.decode(row));
  if (found.length === 0) return [];
  const byKey = [...groupBy(found, ({ key }) => key)];
  const present = await latest.getMany(
    byKey.map(([, [first]]) =>
      codec.decode(
        Object.fromEntries(table.primaryKey.map((name, at) => [name, first?.key_values[at]])),
        true,
      ),
    ),
  );

  // Read after the rows, so that a commit in between is undone too.
  const next = historyOf(owner, table)
    .clearSelect()
    .select(store.reader.raw(`coalesce(cast(previous as text), 'null')`))
    .whereRaw('?? = ??', [`${rowHistory.name}.key`, 'written.key'])
    .where('position', '>=', before)
    .orderBy('position')
    .limit(1);
  const later: { key: string; replaced: string | null }[] = await store.reader
    .from(inRange.clearSelect().distinct('key').as('written'))
    .select('key', store.reader.raw('? as replaced', [next]));
  const replacedLater = new Map(later.map(({ key, replaced }) => [key, replaced]));

  return byKey.flatMap(([key, writes], index) => {
    const replaced = replacedLater.get(key);
    const last = replaced ? decode(JSON.parse(replaced) as AnyRow | null) : present[index];
    const rows = [...writes.map(({ previous }) => decode(previous)), last];
    return writes.map(({ position, closed_at }, at) => ({
      position,
      closedAt: closed_at ?? undefined,
      previous: rows[at],
      row: rows[at + 1],
    }));
  });
}
