import { type ColumnSpec, type Database, type Table, type Where } from '@starwake/core';
import {
  GraphQLError,
  type GraphQLFieldConfigArgumentMap,
  GraphQLInt,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
} from 'graphql';
import {
  connectionField,
  connectionOf,
  type Field,
  listOf,
  type PageSize,
  rowsWanted,
} from './connection.js';
import { camelCase } from './names.js';
import { latestData, stateVersions } from './state.js';
import { columnField, type ListArgs, type TableView } from './table-view.js';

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
    const found = database.publicTables.find((each) => each.table.name === name && each.plugin === plugin);
    if (found) return found.table;
    throw new GraphQLError(`This field needs the ${plugin} plugin. Add it to the config.`, {
      extensions: { code: 'plugin_not_enabled' },
    });
  };

  return {
    contracts: listField(contractStat, { usual: 1000, most: 1000 }, {}, async (limit) => {
      const activity = database.table(tableOf('contract_activity', null));
      return (await activity.list({ order: ['-event_count'], limit })).data;
    }),

    events: connectionField(
      log.connection,
      {
        args: { contractId: text, eventName: text, ...log.listArgs },
        description: 'Newest first by default.',
      },
      (args: ListArgs & { contractId: Text; eventName: Text }) => {
        const { rows, where, order } = log.plan(args);
        const named = equalTo({ contract_id: args.contractId, event_name: args.eventName });
        // Either way the newest come first. Each is the order that has an index, and that REST uses.
        return { rows, where, anyOf: [named], order: order ?? [args.contractId ? '-ledger' : '-event_id'] };
      },
    ),

    transfers: connectionField(
      connectionOf('Transfer', transfer),
      { args: { contractId: text }, description: 'Newest first. Needs the sep41 plugin.' },
      (args: { contractId: Text }) => ({
        rows: database.table(tableOf('token_transfers', 'sep41')),
        where: equalTo({ contract_id: args.contractId }),
        order: ['-ledger'],
      }),
    ),

    contractState: listField(
      stateVersion,
      { usual: 1, most: 200 },
      { contractId },
      (limit, args: { contractId: string }) =>
        stateVersions(database.table(tableOf('contract_state', 'state')), args.contractId, limit),
    ),

    contractData: listField(
      dataKey,
      { usual: 100, most: 1000 },
      { contractId, label: text },
      (limit, args: { contractId: string; label: Text }) =>
        latestData(
          database.table(tableOf('contract_data', 'state')),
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
  read: (limit: number, args: Args) => Promise<readonly object[]>,
): Field<Args> {
  const pageSize = { ...size, argument: 'limit' };
  const limit = { type: GraphQLInt, description: `1 to ${size.most}; ${size.usual} by default.` };
  return {
    type: listOf(type),
    args: { ...args, limit },
    extensions: { pageSize },
    resolve: (_, given) => read(rowsWanted(pageSize, given), given),
  };
}

/** An argument that is null filters nothing. */
function equalTo(values: Record<string, Text>): Where<Table> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}
