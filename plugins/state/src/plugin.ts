import { type ContractEvent, contractsOption, definePlugin } from '@starwake/core';
import { duePoll, instancePoll } from './polls.js';
import { addRoutes } from './routes.js';
import { markDue, recordChange } from './snapshots.js';
import { tables } from './tables.js';
import { views } from './explorer.js';
import {
  balanceTemplate,
  contentOf,
  durabilitySchema,
  instanceRef,
  refOfChange,
  refsInEvent,
  symbolSchema,
  type TargetRef,
  templateOf,
  templateSchema,
} from './targets.js';

export const state = definePlugin({
  name: 'state',
  version: 1,
  description: 'Snapshots of instance storage, balances and other keys.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('The contracts to follow.'),
      instances: { type: 'boolean', default: true, description: 'Snapshot instance storage.' },
      balances: { type: 'boolean', default: true, description: "Snapshot token holders' balances." },
      balanceSymbol: { ...symbolSchema, default: 'Balance' },
      balanceDurability: durabilitySchema,
      templates: {
        type: 'array',
        items: templateSchema,
        default: [],
        description: 'Other keys to snapshot.',
      },
      entryChanges: {
        type: 'boolean',
        default: true,
        description: 'Take exact history from whole ledgers. Without it, values come from RPC reads alone.',
      },
      checkSeconds: {
        type: 'number',
        minimum: 1,
        default: 60,
        affectsRows: false,
        description: 'How often to look for instance storage that changed with no event.',
      },
    },
  },
  env: {
    STATE_INDEXING: 'instances',
    KEY_INDEXING: 'balances',
    KEY_TEMPLATES: 'templates',
    BALANCE_KEY_SYMBOL: 'balanceSymbol',
    BALANCE_KEY_DURABILITY: 'balanceDurability',
  },
  tables,
  views,
  setup({ name, options, subscribe, subscribeToEntries, poll, routes, database, network }) {
    const { contracts, instances, balances, balanceSymbol } = options;
    const templates = [
      ...(balances ? [balanceTemplate(balanceSymbol, options.balanceDurability)] : []),
      ...options.templates.map(templateOf),
    ];
    addRoutes(routes, database, name, options);
    if (!instances && templates.length === 0) return;

    // Both the preload and the handler need them, and each costs a hash.
    const found = new WeakMap<ContractEvent, TargetRef[]>();
    function refsOf(event: ContractEvent): TargetRef[] {
      if (event.contractId === '') return [];
      const all = found.get(event) ?? [
        ...(instances ? [instanceRef(event.contractId)] : []),
        ...templates
          .filter(({ events }) => event.name !== null && events.includes(event.name))
          .flatMap((template) => refsInEvent(event, template, network().passphrase)),
      ];
      found.set(event, all);
      return all;
    }

    subscribe(
      {
        contracts,
        preload: (events, { db }) => db.keys.getMany(events.flatMap(refsOf).map(({ id }) => id)),
      },
      async (event, { db }) => {
        for (const ref of refsOf(event)) await markDue(db, ref, event.ledger);
      },
    );
    if (options.entryChanges)
      subscribeToEntries(
        { contracts, types: balances ? ['contractData', 'account', 'trustline'] : ['contractData'] },
        (change, { db }) => {
          const ref = refOfChange(change, templates, instances);
          return ref && recordChange(db, ref, change.ledger, contentOf(change.entry));
        },
      );

    async function configured(): Promise<readonly string[]> {
      const scope = contracts ?? (await database.status()).log?.scope ?? 'all';
      return scope === 'all' ? [] : scope;
    }
    poll(duePoll(database));
    if (instances) poll(instancePoll(database, options.checkSeconds, configured));
  },
});
