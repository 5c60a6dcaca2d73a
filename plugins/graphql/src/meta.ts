import type { PluginStatus, Status } from '@starwake/core';
import { GraphQLBoolean, GraphQLNonNull, GraphQLObjectType, GraphQLString } from 'graphql';
import { scalarOf } from './columns.js';
import { type Field, listOf } from './fields.js';

const text = new GraphQLNonNull(GraphQLString);
const whole = new GraphQLNonNull(scalarOf.integer);
const flag = new GraphQLNonNull(GraphQLBoolean);

const plugin = new GraphQLObjectType<PluginStatus>({
  name: 'PluginMeta',
  fields: {
    name: { type: text },
    version: { type: whole },
    state: { type: text, description: '`live`, `catching-up`, `rebuilding`, `parked` or `unconfigured`.' },
    indexedLedger: {
      type: whole,
      description: 'The last ledger that its tables reflect.',
      resolve: ({ cursor }) => cursor,
    },
    partial: { type: flag, description: 'Its tables were built from a log that lacked some of its input.' },
    stale: { type: flag, description: 'History has appeared that its tables do not reflect yet.' },
    error: { type: GraphQLString, resolve: ({ error }) => error?.message },
  },
});

const meta = new GraphQLObjectType<Status>({
  name: 'Meta',
  fields: {
    network: { type: GraphQLString, resolve: ({ network }) => network?.name },
    indexedLedger: {
      type: scalarOf.integer,
      description: 'The last ledger in the log. Null, as the other ledgers are, until indexing has begun.',
      resolve: ({ log }) => log?.cursor,
    },
    firstLedger: {
      type: scalarOf.integer,
      description: 'The first ledger that is meant to be held.',
      resolve: ({ log }) => log?.floor,
    },
    archivedThrough: {
      type: scalarOf.integer,
      description: 'Events up to this ledger are in the archive, which /events reads and GraphQL does not.',
      resolve: ({ archive }) => archive?.through,
    },
    chainTipLedger: { type: scalarOf.integer, resolve: ({ log }) => log?.tip },
    hasGaps: {
      type: flag,
      description: 'Whether the log lacks some of its input between those ledgers. /health lists the gaps.',
      resolve: ({ gaps, entryGaps, transactionGaps }) =>
        gaps.length + entryGaps.length + transactionGaps.length > 0,
    },
    plugins: { type: listOf(plugin) },
  },
});

export const metaField: Field = {
  type: new GraphQLNonNull(meta),
  description: 'How far indexing had come in the snapshot that this request reads.',
  resolve: (_source, _args, { reads }) => reads.status(),
};
