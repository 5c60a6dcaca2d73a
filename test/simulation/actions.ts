import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '@starwake/testing';
import type { Random } from '../../packages/testing/dist/demo/scene.js';
import type { StoreFault } from '../support/simulated-s3.js';
import type { Action } from './plan.js';
import { canLimitFiles } from './world/file-limit.js';
import type { Verdict } from './world/proxy.js';
import { CHAIN_READS } from './world/rpc.js';
import type { World } from './world/world.js';

interface Turn {
  readonly world: World;
  readonly random: Random;
  /** Shows the step's ledgers to the indexer. */
  grow(): void;
  /** Counts the fault as having happened. */
  fire(): void;
}

type Perform = (turn: Turn) => unknown;

const LEDGER_READS = /getEvents|getLedgers/;

/** Arms up to `most` of these faults, each for a kind of request. */
function spoilRpc(
  most: number,
  faults: (turn: Turn) => Fault[],
  kinds = [LEDGER_READS, CHAIN_READS, /./],
): Perform {
  return (turn) => {
    const { world, random, grow, fire } = turn;
    for (let left = random.integer(1, most); left > 0; left--)
      world.rpc.armed.push({ fault: random.pick(faults(turn)), methods: random.pick(kinds), onFire: fire });
    grow();
  };
}

/** Cuts a connection at a commit: mostly that of a batch, and otherwise whichever comes next. */
function cutCommit(verdict: Verdict): Perform {
  return ({ world, random, grow, fire }) => {
    const takesAny = random.chance(0.35);
    world.database.traps.push((message, isBatch) =>
      message.includes('COMMIT') && (isBatch || takesAny) ? (fire(), verdict) : 'pass',
    );
    grow();
  };
}

/** The next few requests to the store meet a fault, which may outlast the step, and the process too. */
function spoilStore(fault: StoreFault, most: number): Perform {
  return ({ world, random, grow, fire }) => {
    world.storeFaults.push({ fault, left: random.integer(1, most), fire });
    grow();
  };
}

export const actions: Record<Action, Perform> = {
  'rpc error': spoilRpc(4, () => [
    { type: 'http', status: 502, body: '<html>Bad Gateway</html>' },
    { type: 'http', status: 429, retryAfter: 1 },
    { type: 'http', status: 504 },
    { type: 'rpcError', code: -32603, message: 'database is locked' },
    { type: 'rpcError', code: -32001, message: 'request exceeded processing limit threshold' },
    { type: 'reset' },
  ]),
  'rpc stall': spoilRpc(1, () => [{ type: 'hang' }, { type: 'hangMidBody' }]),
  'rpc cut body': spoilRpc(3, () => [{ type: 'cutBody' }]),
  'rpc lag': spoilRpc(
    4,
    ({ world, random }) => [
      { type: 'lag', tip: Math.max(world.plan.firstTip, world.rpc.tip + random.integer(-5, 0)) },
    ],
    [LEDGER_READS, /getHealth|getLatestLedger/],
  ),

  'commit lost': cutCommit('cut'),
  'commit unanswered': cutCommit('cut reply'),
  'cut in transaction'({ world, random, grow, fire }) {
    let left = random.integer(1, 40);
    world.database.traps.push((message, isBatch) =>
      isBatch && (--left === 0 || message.includes('notify ')) ? (fire(), 'cut') : 'pass',
    );
    grow();
  },
  async 'connections dropped'({ world, random, grow, fire }) {
    grow();
    for (let left = random.integer(1, 3); left > 0; left--) {
      await sleep(random.integer(0, 400));
      if (world.database.dropConnections()) fire();
    }
  },

  async 'full disk'({ world, random, grow, fire }) {
    if (!canLimitFiles) return grow();
    const { service, database } = world;
    const seen = service.output.length;
    const hasFailed = () => /disk I\/O error|disk is full/.test(service.output.slice(seen));
    // With some room left, small commits pass and a large one is torn.
    const roomy = statSync(`${database.location}-wal`).size + random.integer(0, 100_000);
    await service.limitFiles(random.pick([0, roomy, roomy]));
    grow();
    await world.until('a write fails or the batch fits', async () => hasFailed() || (await world.isLevel()));
    await sleep(random.integer(0, 500));
    await service.limitFiles('unlimited');
    if (hasFailed()) fire();
  },

  async 'redis loss'({ world, random, grow, fire }) {
    const commitMeanwhile = () => (grow(), world.until('the log moves without Redis', () => world.isLevel()));
    if (!world.redis) return grow();
    if (await world.redis.lose(random.chance(0.5), commitMeanwhile)) fire();
  },
  'receiver down'({ world, random, grow }) {
    world.receiver.refusals += random.integer(1, 6);
    grow();
  },

  'store down': spoilStore('down', 8),
  'store slow': spoilStore('slow', 3),
  'store full': spoilStore('full', 3),
  'store reply lost': spoilStore('reply lost', 4),
  'store corrupting': spoilStore('corrupting', 1),

  async sigkill({ world, random, grow, fire }) {
    const { tip } = world.rpc;
    grow();
    // Either somewhere in a batch, or just after its cursor shows, while its side effects are under way.
    if (random.chance(0.5)) await sleep(random.integer(50, 500));
    else await world.until('the cursor moves', async () => (await world.cursor()) > tip, 20);
    if (world.service.hasExited) throw new Error('The process ended by itself.');
    await world.service.kill();
    fire();
    if (++world.kills === 1) world.count('plugin added', world.plan.latePlugins.length);
    await world.start();
  },
  async rebuild({ world, random, grow }) {
    const [name] = random.pick(world.entries.filter(([name]) => name !== 'specs'));
    await world.until('the log is level', () => world.isLevel());
    await world.beside((harness) => harness.rebuild(name));
    world.rebuilds.push(name);
    grow();
  },
  async pruning({ world, grow, fire }) {
    grow();
    await world.until('the log is pruned', () => world.isPruned(), 250);
    fire();
  },

  async upgrade({ world, grow, fire }) {
    await world.stop();
    if (await world.isPruned()) world.count('upgrade when pruned');
    world.upgrade = world.plan.upgrade;
    grow();
    await world.start();
    world.count(world.upgrade.change);
    fire();
  },
  async backup({ world, grow, fire }) {
    grow();
    world.backup = {
      file: join(world.folder, 'backup'),
      rebuilds: [...world.rebuilds],
      plugins: world.entries.map(([name]) => name),
    };
    await world.database.backUp(world.backup.file);
    fire();
  },
  async restore({ world, grow, fire }) {
    await world.stop();
    await world.database.restore(world.backup!.file);
    world.rebuilds = world.backup!.rebuilds;
    grow();
    await world.start();
    fire();
  },
};
