import checkmate from '@starwake/plugin-checkmate';
import { account, createHarness, type Harness, type SimulatedChain, wholeScans } from '@starwake/testing';
import { escrow, listedRequests, randomMatches } from '../plugins/checkmate/test/support.js';

const TABLES = ['events', 'matches', 'match_events', 'match_transactions'];

export function playersOf(matches: number): string[] {
  return Array.from({ length: Math.ceil(matches / 50) + 1 }, (_, index) => account(`player ${index}`));
}

function open(database: string, chain?: SimulatedChain): Promise<Harness> {
  const plugins = [checkmate({ contracts: [escrow], mount: '/' })];
  return createHarness({ chain, database, plugins, ledgersPerBatch: 100 });
}

/** Snapshots and token transfers are left out, since they triple the time that indexing takes. */
function simulate(matches: number, players: string[]): SimulatedChain {
  return randomMatches({ matches, players }, (calls, random) =>
    calls.slice(0, random.chance(0.002) ? 3 : undefined).map(({ set, events = [] }) => ({
      set,
      events: events.filter(({ contract, topics }) => contract === escrow && topics[1] !== 'snapshot'),
    })),
  );
}

/** Indexes simulated matches, and gives the listed queries that then scan a whole table. */
export async function indexMatches(input: {
  database: string;
  matches: number;
}): Promise<{ events: number; scans: string[] }> {
  const players = playersOf(input.matches);
  const harness = await open(input.database, simulate(input.matches, players));
  try {
    await harness.sync();
    const scans = await wholeScans(harness.database, TABLES, async () => {
      for (const [, , path] of listedRequests) await harness.get(path(0, players[0]!));
    });
    return { events: (await harness.get('/stats')).data.total_events, scans };
  } finally {
    await harness.close();
  }
}

/** Gives the API's address. */
export async function serveMatches({ database }: { database: string }): Promise<string> {
  return (await open(database)).url();
}
