import {
  type Database,
  HttpError,
  paging,
  type Routes,
  type Row,
  schemas,
  type PluginStatus,
  type Status,
  toAddress,
  toVariant,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { type Span, storageOf } from './snapshots.js';
import { data, keys, state } from './tables.js';
import { INSTANCE, sha256, type Target, toBase64 } from './targets.js';

/** A temporary entry can expire with no change to show for it. One that is gone cannot. */
function mayExpire({ durability }: Target, { raw_value }: { readonly raw_value: string }): boolean {
  return durability === 'temporary' && raw_value !== '';
}

/** Whether the plugin has handled every entry change from a snapshot to a later ledger. */
function hasSeenAllChanges(
  status: Status,
  plugin: PluginStatus | undefined,
  target: Target,
  { exact_through }: Span,
  ledger: number,
): boolean {
  if (!plugin || plugin.stale || ledger > plugin.cursor || ledger < (status.log?.retainedFrom ?? 0))
    return false;

  const { type } = xdr.LedgerKey.fromXdr(target.ledger_key, 'base64');
  const ranges = status.heldEntries
    .filter(
      (held) =>
        held.type === type && (held.contracts === 'all' || held.contracts.includes(target.contract_id)),
    )
    .sort((a, b) => a.from - b.from);
  let reached = exact_through;
  for (const { from, to } of ranges) if (from <= reached + 1) reached = Math.max(reached, to);
  return reached >= ledger;
}

const id = schemas.contract;
const ledger = {
  type: 'integer',
  minimum: 1,
  maximum: 2 ** 32 - 1,
  description: 'Answer as of this ledger.',
} as const;

const order = {
  type: 'string',
  enum: ['desc', 'asc', '-ledger', 'ledger'],
  default: 'desc',
  description: 'By the ledger of the latest value.',
} as const;

function limit<const Default extends number>(
  maximum: number,
  fallback: Default,
): { type: 'integer'; default: Default } {
  const schema = { type: 'integer', minimum: 1, maximum, default: fallback, clamp: true } as const;
  return schema;
}

function missing(subject: string, at?: number): HttpError {
  return new HttpError(
    404,
    'not_found',
    `no snapshot of ${subject} is held${at ? ` at or before ledger ${at}` : ''}`,
  );
}

export function addRoutes(
  routes: Routes,
  database: Database,
  pluginName: string,
  { balanceSymbol, entryChanges }: { balanceSymbol: string; entryChanges: boolean },
): void {
  /** Says which ledger an answer is about, and whether its newest snapshot is certain for that ledger. */
  async function asOf(
    contract_id: string,
    key_hash: string,
    span: Span & { raw_value: string },
    at?: number,
  ): Promise<{ as_of_ledger: number; exact: boolean }> {
    const [status, target] = await Promise.all([
      database.status(),
      database.table(keys).get({ contract_id, key_hash }),
    ]);
    const plugin = status.plugins.find(({ name }) => name === pluginName);
    const cursor = plugin?.cursor ?? 0;
    const as_of_ledger = at ?? Math.max(cursor, span.ledger);
    const isTracked =
      entryChanges &&
      target !== undefined &&
      !mayExpire(target, span) &&
      hasSeenAllChanges(status, plugin, target, span, as_of_ledger);
    return { as_of_ledger, exact: as_of_ledger <= span.exact_through || isTracked };
  }

  async function history(
    contract_id: string,
    key_hash: string,
    limit: number,
    at?: number,
  ): Promise<Row<typeof data>[]> {
    const where = { contract_id, key_hash, ledger: at === undefined ? undefined : { lte: at } };
    return (await database.table(data).list({ where, order: ['-ledger'], limit })).data;
  }

  routes.get(
    '/contracts/:id/state',
    {
      summary: "Snapshots of a contract's instance storage, newest first",
      params: { id },
      query: { limit: limit(200, 1), ledger },
    },
    async ({ params: { id: contract_id }, query }) => {
      const table = database.table(state);
      const ledgers = table
        .query({
          contract_id,
          position: 0,
          ledger: query.ledger === undefined ? undefined : { lte: query.ledger },
        })
        .select('ledger')
        .orderBy('ledger', 'desc')
        .limit(query.limit);
      const stored = await table
        .query({ contract_id })
        .whereIn('ledger', ledgers)
        .orderBy('ledger', 'desc')
        .select<Record<string, unknown>[]>();
      const rows = stored.map((row) => table.decode(row));
      const firsts = rows.filter(({ position }) => position === 0);
      if (!firsts[0]) throw missing("this contract's storage", query.ledger);
      const versions = firsts.map(({ ledger, created_at }) => ({
        ledger,
        storage: storageOf(rows.filter((row) => row.ledger === ledger)),
        captured_at: created_at,
      }));
      return {
        contract_id,
        count: versions.length,
        versions,
        ...(await asOf(contract_id, INSTANCE, firsts[0], query.ledger)),
      };
    },
  );

  routes.get(
    '/contracts/:id/data',
    {
      summary: 'The latest value of each followed key, newest first',
      params: { id },
      query: { label: { type: 'string' }, order, limit: limit(1000, 100), after: paging.after },
    },
    async ({ params: { id: contract_id }, query: { label, order, ...page } }) => {
      const newest = await database.table(keys).list({
        ...page,
        where: { contract_id, label, key_hash: { ne: INSTANCE }, ledger: { gte: 0 } },
        order: [order === 'asc' || order === 'ledger' ? 'ledger' : '-ledger'],
      });
      if (newest.data.length === 0 && !page.after)
        throw missing(`any ${label ? 'such ' : ''}key of this contract`);
      const rows = await Promise.all(
        newest.data.map(({ key_hash, ledger }) =>
          database.table(data).get({ contract_id, key_hash, ledger: ledger ?? 0 }),
        ),
      );
      const latest = rows.flatMap((row) => {
        if (!row) return [];
        const { key_hash, decoded_key: key, durability, ledger, value, created_at: captured_at } = row;
        return { key_hash, key, durability, ledger, value, label: row.label, captured_at };
      });
      return { contract_id, count: latest.length, keys: latest, next_cursor: newest.next_cursor };
    },
  );

  routes.get(
    '/contracts/:id/data/:key_hash',
    {
      summary: "One key's values, newest first",
      params: { id, key_hash: { type: 'string', format: 'hash' } },
      query: { limit: limit(500, 1), ledger },
    },
    async ({ params, query }) => {
      const rows = await history(params.id, params.key_hash.toLowerCase(), query.limit, query.ledger);
      if (!rows[0]) throw missing('this key', query.ledger);
      const { contract_id, key_hash, decoded_key: key, durability, label } = rows[0];
      const versions = rows.map(({ ledger, value, created_at }) => ({
        ledger,
        value,
        captured_at: created_at,
      }));
      const certainty = await asOf(contract_id, key_hash, rows[0], query.ledger);
      return {
        contract_id,
        key_hash,
        key,
        durability,
        label,
        count: versions.length,
        versions,
        ...certainty,
      };
    },
  );

  routes.get(
    '/contracts/:id/balances/:holder',
    {
      summary: "A holder's balance, now or at a ledger",
      description:
        '`exact` is false when the balance may have changed or expired unseen between `ledger` and `as_of_ledger`.',
      params: { id, holder: schemas.address },
      query: { ledger },
    },
    async ({ params: { id: contract_id, holder }, query }) => {
      if (!/^[GC]/.test(holder))
        throw new HttpError(
          400,
          'bad_request',
          'holder must be a G… or C… address; for an M… or W… address, give its account or contract',
        );
      const key_hash = sha256(toBase64(toVariant(balanceSymbol, toAddress(holder))));
      const [row] = await history(contract_id, key_hash, 1, query.ledger);
      if (!row) throw missing("this holder's balance", query.ledger);
      const certainty = await asOf(contract_id, key_hash, row, query.ledger);
      return {
        contract_id,
        holder,
        balance: row.amount,
        value: row.value,
        key_hash,
        ledger: row.ledger,
        ...certainty,
      };
    },
  );
}
