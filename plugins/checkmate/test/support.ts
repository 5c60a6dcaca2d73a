import {
  account,
  cast,
  contract,
  Random,
  sc,
  type ScriptedTransaction,
  SimulatedChain,
} from '@starwake/testing';
import { EscrowMatch, matchStory, type MatchTerms } from '../src/scene.js';

export const escrow = contract('escrow');
export const [alice, bob, carol] = [account('alice'), account('bob'), account('carol')];
export const { xlm, usdc } = cast;

/** A match of the simulated escrow: by default Alice against Bob, for 100 stroops each. */
export function newMatch(id: number, terms: Partial<MatchTerms> = {}): EscrowMatch {
  return new EscrowMatch({ escrow, id, players: [alice, bob], stake: 100n, token: xlm, ...terms });
}

/** Closes one ledger for each call. */
export function play(chain: SimulatedChain, ...calls: ScriptedTransaction[]): void {
  for (const call of calls) chain.closeLedger([call]);
}

/** Creates a match, and has both players deposit. */
export function begin(chain: SimulatedChain, id: number, terms: Partial<MatchTerms> = {}): EscrowMatch {
  const match = newMatch(id, terms);
  const deposits = match.terms.players.map((player) => match.deposit(player));
  play(chain, match.create(chain.latestLedger + 1), ...deposits);
  return match;
}

/** Matches with every kind of ending. `keep` may cut each match's calls short, or leave events out. */
export function randomMatches(
  { matches, players, seed = 1 }: { matches: number; players: readonly string[]; seed?: number },
  keep: (calls: ScriptedTransaction[], random: Random) => ScriptedTransaction[] = (calls) => calls,
): SimulatedChain {
  const chain = new SimulatedChain();
  const random = new Random(`matches ${seed}`);
  chain.stubCall(usdc.id, 'symbol', sc.string('USDC'));
  const atOnce = 50;
  for (let first = 0; first < matches; first += atOnce) {
    const stories = Array.from({ length: Math.min(atOnce, matches - first) }, (_, index) => {
      const token = random.pick([xlm, usdc]);
      const terms = {
        players: random.pair(players),
        stake: random.amount(token, 1, 500),
        token,
        feeBps: 250n,
      };
      return keep(matchStory(newMatch(first + index, terms), random, chain.latestLedger + 1), random);
    });
    while (stories.some((calls) => calls.length > 0))
      chain.closeLedger(stories.flatMap((calls) => calls.splice(0, 1)));
  }
  return chain;
}

/** Each kind of request that the Checkmate API lists, with its documented latency in milliseconds. */
export const listedRequests: readonly [
  name: string,
  ms: number,
  path: (id: number, player: string) => string,
][] = [
  ['/health', 10, () => '/health'],
  ['/events', 50, () => '/events'],
  ['/events?status', 50, () => '/events?status=expired'],
  ['/events?player_address', 50, (_, player) => `/events?player_address=${player}`],
  [
    '/events?player_address&status',
    50,
    (_, player) => `/events?player_address=${player}&status=completed&limit=50`,
  ],
  ['/events/:id', 10, (id) => `/events/${id}`],
  ['/matches?limit', 50, () => '/matches?limit=100'],
  ['/matches?status', 50, () => '/matches?status=active'],
  ['/match/:id', 20, (id) => `/match/${id}`],
  ['/stats', 5, () => '/stats'],
  ['/transactions', 50, (_, player) => `/transactions/player/${player}`],
  [
    '/transactions, filtered',
    50,
    (_, player) => `/transactions/player/${player}?type=payout&token=XLM&from_date=2026-01-01&limit=50`,
  ],
  ['/transactions, by amount', 50, (_, player) => `/transactions/player/${player}?sort_by=amount&limit=5`],
];
