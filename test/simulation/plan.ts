import type { Dialect } from '@starwake/testing/vitest';
import { Random } from '../../packages/testing/dist/demo/scene.js';

export const FIRST_LEDGER = 1199;
export const LAST_LEDGER = FIRST_LEDGER + 26;

const rpcFaults = ['rpc error', 'rpc stall', 'rpc lag', 'rpc cut body'] as const;
const databaseFaults = {
  sqlite: ['full disk', 'full disk', 'full disk'],
  postgres: ['connections dropped', 'cut in transaction', 'commit lost', 'commit unanswered'],
} as const;
const otherFaults = ['redis loss', 'receiver down'] as const;
const storeFaults = [
  'store down',
  'store slow',
  'store full',
  'store reply lost',
  'store corrupting',
] as const;

export type Action =
  | (typeof rpcFaults | (typeof databaseFaults)[Dialect] | typeof otherFaults | typeof storeFaults)[number]
  | 'sigkill'
  | 'rebuild'
  | 'pruning'
  | 'upgrade'
  | 'backup'
  | 'restore';

export interface Upgrade {
  readonly plugin: string;
  readonly change: 'raised version' | 'added column';
}

/** One disturbance, during which the chain grows to `tip`. */
export interface Step {
  readonly action: Action;
  readonly tip: number;
}

export interface Plan {
  readonly seed: number;
  readonly dialect: Dialect;
  /** The chain's tip when the indexer first starts. */
  readonly firstTip: number;
  /** Whether the source reads `getLedgers`, for entry changes, or `getEvents`. */
  readonly wholeLedgers: boolean;
  /** The plugins that join after the first SIGKILL. */
  readonly latePlugins: readonly string[];
  /** From the last SIGKILL on. 0 prunes nothing. */
  readonly retentionLedgers: number;
  /** How far behind the cursor ledgers move to the archive. Undefined if there is none. */
  readonly archiveAfterLedgers?: number;
  readonly rowCacheMegabytes: number;
  /** What the step `upgrade` installs, if there is one. */
  readonly upgrade: Upgrade;
  readonly steps: readonly Step[];
}

function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random.integer(0, rest.length - 1), 1));
}

export function planOf(seed: number, dialect: Dialect, hasArchive = false): Plan {
  const random = new Random(`plan ${seed}`);
  const firstTip = FIRST_LEDGER + random.integer(0, 3);
  const wholeLedgers = random.chance(0.5);
  const retentionLedgers = random.chance(0.35) ? random.integer(3, 9) : 0;
  const optional = ['sep41', 'amm', 'liquidity', 'nft', 'iln', 'checkmate', 'specs', 'state'];
  const latePlugins = shuffled(random, optional).slice(0, random.integer(1, 3));
  const upgrade: Upgrade = {
    // All the tables of specs are durable.
    plugin: random.pick([...optional.filter((name) => name !== 'specs'), 'pools']),
    change: random.pick(['raised version', 'added column'] as const),
  };

  const actions: Action[] = shuffled(random, [...rpcFaults, ...databaseFaults[dialect], ...otherFaults]);
  const insert = (action: Action, from: number, to: number) =>
    actions.splice(random.integer(from, to), 0, action);
  insert('sigkill', 2, actions.length - 2);
  if (random.chance(0.15)) insert('sigkill', 1, actions.length - 2);
  // A pruned log cannot be rebuilt from, so pruning starts after the rebuild is asked for.
  insert('rebuild', 1, retentionLedgers ? actions.lastIndexOf('sigkill') : actions.length - 1);
  if (retentionLedgers) insert('pruning', actions.length - 2, actions.length - 1);
  // Each costs a start, which is most of a seed's work, so few seeds have both.
  const extras = random.pick(['upgrade', 'upgrade', 'restore', 'restore', 'both']);
  if (extras !== 'restore') {
    const earliest = actions.indexOf(retentionLedgers ? 'pruning' : 'sigkill') + 1;
    insert('upgrade', earliest, actions.length);
  }
  if (extras !== 'upgrade') {
    insert('backup', 0, actions.length - 2);
    insert('restore', actions.indexOf('backup') + 3, actions.length);
  }

  const more = new Random(`settings ${seed}`);
  const rowCacheMegabytes = more.pick([0, 0.001, 0.01]);
  const archiveAfterLedgers = hasArchive ? more.integer(0, 3) : undefined;
  for (const fault of hasArchive ? storeFaults : [])
    actions.splice(more.integer(0, actions.length - 2), 0, fault);

  const stride = (LAST_LEDGER - firstTip) / actions.length;
  const steps = actions.map((action, at) => ({ action, tip: firstTip + Math.round(stride * (at + 1)) }));
  return {
    seed,
    dialect,
    firstTip,
    wholeLedgers,
    latePlugins,
    retentionLedgers,
    archiveAfterLedgers,
    rowCacheMegabytes,
    upgrade,
    steps,
  };
}
