// The tools. All read one snapshot, through the core's table queries, so they answer as REST does.

import {
  type AggregateQuery,
  columnsOf,
  type Database,
  events,
  HttpError,
  paging,
  queryLimits,
  readOrder,
  readWhere,
  type Snapshot,
  type Table,
} from '@starwake/core';
import { z } from 'zod';

const MAX_ROWS = 100;
const MAX_GROUPS = 1000;

interface Reads {
  /** For declarations alone. */
  readonly database: Pick<Database, 'publicTables' | 'relationsOf' | 'findEvents' | 'archivedThrough'>;
  readonly reads: Snapshot;
}

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  readonly input: Input;
  readonly run: (input: z.infer<Input>, reads: Reads) => Promise<unknown>;
}

/** An unknown argument is refused, so that a misplaced filter never passes for a real one. */
function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: Tool<z.ZodObject<Shape>>['run'],
): Tool {
  return { description, input: z.strictObject(shape), run: run as Tool['run'] };
}

const names = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(description);

const filtered = {
  table: z.string().describe('A name from list_tables.'),
  where: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      'Such as {"kind": "mint", "amount": {"gte": "100"}}. Operators: eq, ne, gt, gte, lt, lte, in, null, starts_with ' +
        `and contains. Combine with "and": [], "or": [] and "not": {}. At most ${queryLimits.conditions} conditions.`,
    ),
};

/** More than a transaction can emit. */
const ALL_EVENTS = 100_000;

async function withArchiveNote(database: Pick<Database, 'archivedThrough'>, answer: object): Promise<object> {
  const through = await database.archivedThrough();
  if (through === null) return answer;
  const note = `The events table lacks the ledgers up to ${through}, which only get_event and get_transaction read.`;
  return { ...answer, events_archived_through: through, note };
}

export const tools: Readonly<Record<string, Tool>> = {
  list_tables: tool(
    "Lists the tables, and says which ledgers are indexed. With `tables`, gives those tables' columns, indexes and relations.",
    { tables: names('The tables to describe in full.') },
    async ({ tables: wanted }, { database, reads }) => {
      const { network, log, archive, gaps, entryGaps, transactionGaps, plugins } = await reads.status();
      return {
        network: network?.name ?? null,
        first_ledger: log?.floor ?? null,
        indexed_ledger: log?.cursor ?? null,
        ...(archive?.through && { events_archived_through: archive.through }),
        chain_tip_ledger: log?.tip ?? null,
        has_gaps: gaps.length + entryGaps.length + transactionGaps.length > 0,
        plugins: plugins.map(({ name, state, cursor, partial, stale }) => ({
          name,
          state,
          indexed_ledger: cursor,
          partial,
          stale,
        })),
        tables: wanted?.length
          ? [...new Set(wanted)].map((name) => declarationOf(database, tableNamed(database, name)))
          : database.publicTables.map(({ table: { name, description }, plugin }) => ({
              name,
              plugin,
              description,
            })),
      };
    },
  ),

  query: tool(
    'Gives a page of the rows of a table. More follow unless next_cursor is null. For totals, use aggregate.',
    {
      ...filtered,
      order: names('Columns. A leading - descends.'),
      select: names('Columns. All by default.'),
      include: names('Relations, or paths such as "market.first_token".'),
      count: z.boolean().optional().describe('Adds total, the number of rows that match.'),
      limit: z.int().min(1).max(MAX_ROWS).default(20),
      after: z
        .string()
        .max(paging.after.maxLength)
        .optional()
        .describe('The next_cursor of the page before.'),
    },
    async ({ table: name, where = {}, order, after, ...query }, { database, reads }) => {
      const table = tableNamed(database, name);
      const page = await reads.table(table).list({
        ...query,
        after: after || undefined,
        where: readWhere(table, where),
        order: order && readOrder(table, order),
      });
      return name === events.name || query.include?.length ? withArchiveNote(database, page) : page;
    },
  ),

  aggregate: tool(
    'Counts, sums and averages the rows of a table exactly, in groups. Sum amounts for one token at a time.',
    {
      ...filtered,
      group_by: names(
        'Columns. A time takes a bucket: "ledger_closed_at:day", or minute, hour, week or month.',
      ),
      measures: names('"count" by default. Or "sum:amount", and likewise min, max, avg and count_distinct.'),
      order: names('Names in the answer, such as "-sum_amount".'),
      limit: z
        .int()
        .min(1)
        .max(MAX_GROUPS)
        .default(100)
        .describe('truncated is set if it leaves groups out.'),
      offset: z.int().min(0).max(100_000).optional().describe('Groups to skip.'),
    },
    async ({ table: name, where = {}, group_by: groupBy, ...query }, { database, reads }) => {
      const table = tableNamed(database, name);
      const groups = await reads
        .table(table)
        .aggregate({ ...query, groupBy, where: readWhere(table, where) } as AggregateQuery<Table>);
      return name === events.name ? withArchiveNote(database, groups) : groups;
    },
  ),

  get_event: tool(
    'Gives one contract event, raw and decoded.',
    { event_id: z.string().trim() },
    async (key, { database, reads }) =>
      (await reads.table(events).list({ where: readWhere(events, key, 'input'), limit: 1 })).data[0] ??
      (await database.findEvents({ eventId: key.event_id, limit: 1 })).found[0] ??
      notFound('the log has no event with this id'),
  ),

  get_transaction: tool(
    'Gives a transaction with its operations, calls and events. Without the transactions plugin, only its events.',
    {
      hash: z
        .string()
        .trim()
        .toLowerCase()
        .regex(/^[\da-f]{64}$/, 'must be 64 hex digits'),
    },
    async ({ hash }, { database, reads }) => {
      const table = tableOf(database, 'transactions', 'transactions');
      const found =
        table &&
        (await reads.table(table).list({
          anyOf: [{ tx_hash: hash }, { inner_hash: hash }],
          // An inner transaction can be sent again after a fee bump that failed.
          order: ['-successful', '-ledger'],
          include: ['operations', 'calls'],
          limit: 1,
        }));
      const transaction = found?.data[0];
      const tx_hash = (transaction?.tx_hash as string | undefined) ?? hash;
      let emitted = await reads.table(events).list({ where: { tx_hash }, count: true });
      if ((emitted.data[0]?.ledger ?? 0) <= ((await database.archivedThrough()) ?? -1)) {
        const { found } = await database.findEvents({ txHash: tx_hash, limit: ALL_EVENTS });
        const data = found.toReversed().slice(0, MAX_ROWS);
        emitted = { data, next_cursor: null, total: found.length };
      }
      if (!transaction && emitted.total === 0) notFound('no transaction with this hash has been indexed');
      const has_all_events = transaction ? emitted.total === transaction.event_count : null;
      return { tx_hash, ...transaction, has_all_events, events: emitted };
    },
  ),

  get_interface: tool(
    "Gives a contract's functions, types and events. It needs the specs plugin.",
    {
      contract_id: z.string().trim(),
      version: z.int().min(1).optional().describe('The latest by default. 1 is the earliest known.'),
    },
    async ({ contract_id, version }, { database, reads }) => {
      const table =
        tableOf(database, 'specs', 'contract_spec_versions') ??
        notFound('interfaces need the specs plugin, which is not enabled');
      const { data } = await reads.table(table).list({
        where: readWhere(table, { contract_id, ...(version && { version }) }, 'input'),
        select: ['contract_id', 'version', 'wasm_hash', 'observed_at', 'problem', 'interface'],
        order: ['-version'],
        limit: 1,
      });
      return data[0] ?? notFound('no such interface has been indexed');
    },
  ),
};

function notFound(message: string): never {
  throw new HttpError(404, 'not_found', message);
}

function tableNamed({ publicTables }: Reads['database'], name: string): Table {
  const tables = publicTables.map(({ table }) => table);
  return (
    tables.find((table) => table.name === name) ??
    notFound(`invalid table: must be one of ${tables.map((table) => table.name).join(', ')}`)
  );
}

/** A table of a built-in plugin, which the config may have given a prefix. */
function tableOf({ publicTables }: Reads['database'], owner: string, name: string): Table | undefined {
  return publicTables.find(({ table, plugin }) => plugin === owner && table.name.endsWith(name))?.table;
}

function declarationOf(database: Reads['database'], table: Table): object {
  return {
    name: table.name,
    description: table.description,
    columns: [...columnsOf(table)].map(([name, { kind, nullable, values, token, description }]) => ({
      name,
      kind,
      nullable,
      values,
      token,
      description,
    })),
    primary_key: table.primaryKey,
    indexes: table.indexes.map(({ columns }) => columns),
    relations: database
      .relationsOf(table)
      .map(({ name, table: { name: target }, many }) => ({ name, table: target, many })),
  };
}
