import type { ScriptedTransaction } from '../chain/script.js';
import { cast } from '../demo/cast.js';
import type { Random } from '../demo/random.js';
import type { Scene } from '../demo/scene.js';
import { contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { EscrowMatch } from './checkmate-escrow.js';

/** The Checkmate escrow of the demo network. */
export const demoCheckmateContract = contract('Checkmate escrow');

const MAX_CALLS = 7;
const MAX_LEDGERS_BETWEEN_CALLS = 6;

/** The calls of one match, from its creation to any of the ways in which it can end. */
export function matchStory(match: EscrowMatch, random: Random, ledger: number): ScriptedTransaction[] {
  const { id, players, stake } = match.terms;
  const [first, second] = random.pair(players);
  const calls = [match.create(ledger)];
  if (random.chance(0.15)) {
    if (random.chance(0.6)) calls.push(match.deposit(first));
    return [...calls, match.abandon(random.pick(['cancelled', 'expired'] as const))];
  }
  calls.push(match.deposit(first), match.deposit(second));
  if (random.chance(0.05)) return [...calls, match.abandon('rollback')];

  const winner = random.pick(['Player1', 'Player1', 'Player2', 'Player2', 'Draw'] as const);
  if (random.chance(0.75))
    return [...calls, match.complete(winner), ...match.payees.map((payee) => match.claim(payee))];
  calls.push(match.propose(winner, ledger + MAX_CALLS * MAX_LEDGERS_BETWEEN_CALLS));
  if (random.chance(0.5)) return [...calls, match.finalize()];
  const overturned = random.chance(0.4);
  const dispute = match.dispute(id, first, stake / 10n);
  return [...calls, dispute, match.vote(random.pick(cast.accounts), overturned), match.resolve(overturned)];
}

/** Chess matches for stakes in XLM and USDC: wins, draws, disputes, cancellations, expiries and rollbacks. */
export const checkmate: Scene = {
  name: 'checkmate',
  setUp({ random, act, submit }) {
    submit({ set: [entry.instance(demoCheckmateContract)] });
    let nextId = act * 1000;
    let planned: { ledger: number; call: ScriptedTransaction }[] = [];
    return ({ ledger, remaining }) => {
      if (remaining >= MAX_CALLS * MAX_LEDGERS_BETWEEN_CALLS && random.chance(0.2)) {
        const token = random.pick([cast.xlm, cast.usdc]);
        const match = new EscrowMatch({
          escrow: demoCheckmateContract,
          id: nextId++,
          players: random.pair(cast.accounts),
          stake: random.amount(token, 1, 500),
          token,
          platform: random.pick(['Lichess', 'ChessDotCom'] as const),
          feeBps: 100n,
        });
        let due = ledger;
        for (const call of matchStory(match, random, ledger)) {
          planned.push({ ledger: due, call });
          due += random.integer(1, MAX_LEDGERS_BETWEEN_CALLS);
        }
      }
      for (const step of planned) if (step.ledger === ledger) submit(step.call);
      planned = planned.filter((step) => step.ledger > ledger);
    };
  },
};
