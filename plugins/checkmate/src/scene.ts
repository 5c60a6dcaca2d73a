// A simulated contract, for the demo and for tests. The plugin itself never imports this file.

import { createHash } from 'node:crypto';
import {
  account,
  cast,
  demoCheckmateContract,
  entry,
  event,
  type Random,
  sc,
  type Scene,
  type ScriptedEvent,
  type ScriptedTransaction,
  type Token,
} from '@starwake/testing';
import type { xdr } from '@stellar/stellar-sdk';

export type Winner = 'Player1' | 'Player2' | 'Draw';

export interface MatchTerms {
  readonly escrow: string;
  readonly id: number;
  readonly players: readonly [string, string];
  readonly stake: bigint;
  readonly token: Token;
  readonly platform?: 'Lichess' | 'ChessDotCom';
  readonly referrer?: string;
  /** The protocol's share of a claimed pot, in basis points. */
  readonly feeBps?: bigint;
}

const treasury = account('Checkmate treasury');

/** One match of a simulated Checkmate escrow. Each method gives the transaction of a contract call. */
export class EscrowMatch {
  readonly #id: xdr.ScVal;
  readonly #deposited: string[] = [];
  #winner: Winner = 'Draw';
  #dispute = { id: 0, by: '', bond: 0n };
  #snapshots = 0;

  constructor(readonly terms: MatchTerms) {
    this.#id = sc.u64(terms.id);
  }

  /** The lasting part of the contract's record, which is also what `get_match` returns. */
  record(createdLedger: number, more: Record<string, xdr.ScVal> = {}): xdr.ScVal {
    const { id, players, stake, token, platform = 'Lichess', referrer } = this.terms;
    return sc.map({
      id: this.#id,
      player1: sc.address(players[0]),
      player2: sc.address(players[1]),
      stake_amount: sc.i128(stake),
      token: sc.address(token.id),
      game_id: sc.string(platform === 'Lichess' ? `g${id.toString(36).padStart(7, '0')}` : `${1e9 + id}`),
      platform: sc.variant(platform),
      created_ledger: sc.u32(createdLedger),
      referrer: referrer ? sc.address(referrer) : sc.void(),
      token_b: sc.void(),
      conversion_rate: sc.void(),
      ...more,
    });
  }

  create(ledger: number, more?: Record<string, xdr.ScVal>): ScriptedTransaction {
    const { escrow, players, stake, referrer } = this.terms;
    const data = [...players.map(sc.address), sc.i128(stake), ...(referrer ? [sc.address(referrer)] : [])];
    return {
      events: [this.#snapshot(), this.#event('created', ...data)],
      set: [entry.contractData(escrow, sc.variant('Match', this.#id), this.record(ledger, more))],
    };
  }

  deposit(player: string): ScriptedTransaction {
    const { escrow, stake, token } = this.terms;
    const isSecond = this.#deposited.push(player) === 2;
    const events = [
      token.transfer(player, escrow, stake),
      this.#event('deposit', sc.address(player), isSecond ? sc.variant('Active') : sc.void()),
      ...(isSecond ? [this.#event('activated')] : []),
      this.#snapshot(),
      event(escrow, ['player', 'snapshot'], sc.vec([sc.address(player), sc.u64(0), sc.i128(stake)])),
    ];
    return { events };
  }

  /** A result with no dispute period, which pays nothing until it is claimed. */
  complete(winner: Winner): ScriptedTransaction {
    this.#winner = winner;
    const pot = sc.i128(2n * this.terms.stake);
    return { events: [this.#snapshot(), this.#event('completed', sc.variant(winner), pot)] };
  }

  /** Who the result pays. */
  get payees(): string[] {
    const { players } = this.terms;
    return this.#winner === 'Draw' ? [...players] : [players[this.#winner === 'Player1' ? 0 : 1]];
  }

  claim(player: string): ScriptedTransaction {
    const { token, feeBps = 0n } = this.terms;
    const fee = this.#winner === 'Draw' ? 0n : (this.#share * feeBps) / 10_000n;
    const paid = this.#share - fee;
    const claim = this.#event('claim', sc.address(player), sc.i128(paid), sc.address(token.id));
    return { events: [...this.#pay([treasury], fee), ...this.#pay([player], paid), claim] };
  }

  /** A result that may be disputed until a ledger. */
  propose(winner: Winner, deadline: number): ScriptedTransaction {
    this.#winner = winner;
    return { events: [this.#event('pending_result', sc.variant(winner), sc.u32(deadline))] };
  }

  finalize(): ScriptedTransaction {
    const finalized = this.#event('finalized', sc.variant(this.#winner));
    return { events: [...this.#pay(this.payees, this.#share), finalized] };
  }

  dispute(id: number, by: string, bond: bigint): ScriptedTransaction {
    const { escrow, token } = this.terms;
    this.#dispute = { id, by, bond };
    const data = [this.#id, sc.address(by), sc.string('engine moves'), sc.i128(bond)];
    const posted = bond > 0n ? [token.transfer(by, escrow, bond)] : [];
    return { events: [...posted, this.#disputeEvent('created', data)] };
  }

  vote(voter: string, overturn: boolean): ScriptedTransaction {
    return { events: [this.#disputeEvent('voted', [sc.address(voter), sc.bool(overturn), sc.i128(10)])] };
  }

  resolve(overturned: boolean): ScriptedTransaction {
    if (overturned) this.#winner = 'Draw';
    const state = sc.variant(overturned ? 'ResolvedOverturned' : 'ResolvedUpheld');
    const events = [
      ...this.#pay(this.payees, this.#share),
      ...this.#pay([overturned ? this.#dispute.by : treasury], this.#dispute.bond),
      this.#disputeEvent('resolved', [this.#id, state, sc.variant(this.#winner), sc.i128(10), sc.i128(5)]),
    ];
    return { events };
  }

  /** Ends the match with no result, and returns whatever was deposited. */
  abandon(how: 'cancelled' | 'expired' | 'rollback'): ScriptedTransaction {
    const data = how === 'rollback' ? [sc.address(this.terms.players[0]), sc.string('disconnected')] : [];
    return { events: [...this.#pay(this.#deposited, this.terms.stake), this.#event(how, ...data)] };
  }

  /** An event that moves nothing, such as `paused` or `heartbeat`. */
  signal(name: string, ...data: xdr.ScVal[]): ScriptedTransaction {
    return { events: [this.#event(name, ...data)] };
  }

  get #share(): bigint {
    return this.terms.stake * (this.#winner === 'Draw' ? 1n : 2n);
  }

  #pay(payees: readonly string[], amount: bigint): ScriptedEvent[] {
    const { escrow, token } = this.terms;
    return amount > 0n ? payees.map((payee) => token.transfer(escrow, payee, amount)) : [];
  }

  #snapshot(): ScriptedEvent {
    const index = this.#snapshots++;
    return this.#event(
      'snapshot',
      sc.u32(index),
      sc.bytes(createHash('sha256').update(`${this.terms.id} ${index}`).digest()),
    );
  }

  #event(name: string, ...data: xdr.ScVal[]): ScriptedEvent {
    return event(
      this.terms.escrow,
      ['match', name],
      data.length > 0 ? sc.vec([this.#id, ...data]) : this.#id,
    );
  }

  #disputeEvent(name: string, data: xdr.ScVal[]): ScriptedEvent {
    return event(this.terms.escrow, ['dispute', name], sc.vec([sc.u64(this.#dispute.id), ...data]));
  }
}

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
export const scene: Scene = {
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
