import {
  type ColumnSpec,
  type Database,
  type Snapshot,
  type Table,
  type TableQueries,
  toJson,
  toValue,
  type Where,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import {
  GraphQLError,
  type GraphQLFieldConfigArgumentMap,
  GraphQLInt,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
} from 'graphql';
import { columnField } from './columns.js';
import { connectionField, connectionOf } from './connection.js';
import { type Field, listOf, type PageSize, requestedRows } from './fields.js';
import { camelCase } from './names.js';
import type { ListArgs, TableView } from './table-view.js';

type Text = string | null | undefined;

const text = { type: GraphQLString };
const contractId = { type: new GraphQLNonNull(GraphQLString) };

/** A trailing `?` marks a column that can be null. */
function objectOf(name: string, columns: Record<string, ColumnSpec['kind']>): GraphQLObjectType {
  const fields = Object.entries(columns).map(([marked, kind]): [string, Field] => {
    const column = marked.replace('?', '');
    return [camelCase(column), columnField(column, { kind, nullable: column !== marked })];
  });
  return new GraphQLObjectType({ name, fields: Object.fromEntries(fields) });
}

const contractStat = objectOf('ContractStat', {
  contract_id: 'address',
  event_count: 'integer',
  'first_seen_ledger?': 'integer',
  'last_seen_ledger?': 'integer',
});

const transfer = objectOf('Transfer', {
  event_id: 'text',
  contract_id: 'address',
  'from_addr?': 'address',
  'to_addr?': 'address',
  amount: 'amount',
  kind: 'text',
  ledger: 'integer',
  ledger_closed_at: 'timestamp',
});

const stateVersion = objectOf('StateVersion', {
  ledger: 'integer',
  storage: 'json',
  captured_at: 'timestamp',
});

const dataKey = objectOf('DataKey', {
  key_hash: 'text',
  key: 'json',
  durability: 'text',
  ledger: 'integer',
  value: 'json',
  'label?': 'text',
  captured_at: 'timestamp',
});

/** The five root fields that Lumenqraph's clients use. They exist even where their plugin is not enabled. */
export function lumenqraphFields(database: Database, log: TableView): Record<string, Field> {
  const tableOf = (name: string, plugin: string | null): Table => {
    // The config may have given the table a prefix.
    const found = database.publicTables.find(
      (each) => each.table.name.endsWith(name) && each.plugin === plugin,
    );
    if (found) return found.table;
    throw new GraphQLError(`This field needs the ${plugin} plugin. Add it to the config.`, {
      extensions: { code: 'plugin_not_enabled' },
    });
  };

  return {
    contracts: listField(contractStat, { defaultRows: 1000, maxRows: 1000 }, {}, async (reads, limit) => {
      const activity = reads.table(tableOf('contract_activity', null));
      return (await activity.list({ order: ['-event_count'], limit })).data;
    }),

    events: connectionField(
      log.connection,
      {
        args: { contractId: text, eventName: text, ...log.listArgs },
        description: 'Newest first by default.',
      },
      (args: ListArgs & { contractId: Text; eventName: Text }) => {
        const { table, where, order } = log.plan(args);
        const named = equalTo({ contract_id: args.contractId, event_name: args.eventName });
        // Either way the newest come first. Each is the order that has an index, and that REST uses.
        return { table, where, anyOf: [named], order: order ?? [args.contractId ? '-ledger' : '-event_id'] };
      },
    ),

    transfers: connectionField(
      connectionOf('Transfer', transfer),
      { args: { contractId: text }, description: 'Newest first. Needs the sep41 plugin.' },
      (args: { contractId: Text }) => ({
        table: tableOf('token_transfers', 'sep41'),
        where: equalTo({ contract_id: args.contractId }),
        order: ['-ledger'],
      }),
    ),

    contractState: listField(
      stateVersion,
      { defaultRows: 1, maxRows: 200 },
      { contractId },
      (reads, limit, args: { contractId: string }) =>
        stateVersions(reads.table(tableOf('contract_state', 'state')), args.contractId, limit),
    ),

    contractData: listField(
      dataKey,
      { defaultRows: 100, maxRows: 1000 },
      { contractId, label: text },
      (reads, limit, args: { contractId: string; label: Text }) =>
        latestData(
          reads.table(tableOf('contract_data', 'state')),
          equalTo({ contract_id: args.contractId, label: args.label }),
          limit,
        ),
    ),
  };
}

function listField<Args extends object>(
  type: GraphQLObjectType,
  size: Omit<PageSize, 'argument'>,
  args: GraphQLFieldConfigArgumentMap,
  read: (reads: Snapshot, limit: number, args: Args) => Promise<readonly object[]>,
): Field<Args> {
  const pageSize = { ...size, argument: 'limit' };
  const limit = { type: GraphQLInt, description: `1 to ${size.maxRows}; ${size.defaultRows} by default.` };
  return {
    type: listOf(type),
    args: { ...args, limit },
    extensions: { rowsOf: (given: Args) => requestedRows(pageSize, given) },
    resolve: (_, given, { reads }) => read(reads, requestedRows(pageSize, given), given),
  };
}

/** An argument that is null filters nothing. */
function equalTo(values: Record<string, Text>): Where<Table> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}

const decode = (base64: unknown): xdr.ScVal => xdr.ScVal.fromXdr(base64 as string, 'base64');

/** The newest snapshots in `contract_state`, which holds one row for each key of each. */
async function stateVersions(
  state: TableQueries<Table>,
  contract_id: string,
  limit: number,
): Promise<object[]> {
  const ledgers = await state
    .query({ contract_id })
    .distinct<{ ledger: unknown }[]>('ledger')
    .orderBy('ledger', 'desc')
    .limit(limit);
  const versions: object[] = [];
  for (const found of ledgers) {
    const ledger = Number(found.ledger);
    const stored = await state.query({ contract_id, ledger }).orderBy('position');
    const rows = (stored as Record<string, unknown>[]).map((row) => state.decode(row));
    const entries = rows
      .filter(({ raw_key }) => raw_key)
      .map((row) => new xdr.ScMapEntry({ key: decode(row.raw_key), val: decode(row.raw_value) }));
    const storage = toJson(toValue(xdr.ScVal.scvMap(entries)));
    if (rows[0]) versions.push({ ledger, storage, captured_at: rows[0].created_at });
  }
  return versions;
}

/** The latest row of each key in `contract_data`, newest first. */
async function latestData(data: TableQueries<Table>, where: Where<Table>, limit: number): Promise<object[]> {
  const page = await data.list({
    where,
    modify: (query) =>
      void query.whereRaw(`not exists (
        select 1 from contract_data as newer
        where newer.contract_id = contract_data.contract_id and newer.key_hash = contract_data.key_hash
          and newer.ledger > contract_data.ledger)`),
    order: ['-ledger'],
    limit,
  });
  return page.data.map((row) => ({ ...row, key: row.decoded_key, captured_at: row.created_at }));
}
