// A simulated contract, for the demo and for tests. The plugin itself never imports this file.

import {
  cast,
  demoIlnContract,
  entry,
  event,
  sc,
  type Scene,
  type ScriptedEvent,
  type ScriptedTransaction,
  type Stage,
  type Token,
} from '@starwake/testing';
import type { xdr } from '@stellar/stellar-sdk';

export interface Terms {
  freelancer: string;
  payer: string;
  token: string;
  amount: bigint;
  dueDate: number;
  rate: number;
}

type Fields = Record<string, xdr.ScVal>;

const optional = <T>(value: T | undefined, encode: (value: T) => xdr.ScVal): xdr.ScVal =>
  value === undefined ? sc.void() : encode(value);

/** An invoice in the current ILN contract. Each action gives the transaction that the contract would make. */
export class SimulatedInvoice {
  status = 'Pending';
  funded = 0n;
  paid = 0n;
  funder?: string;
  fundedAt?: number;
  shares = new Map<string, bigint>();

  constructor(
    readonly contract: string,
    readonly id: number,
    readonly terms: Terms,
  ) {}

  submit(now: number): ScriptedTransaction {
    const fields = { ...this.#terms(), referral_code: sc.variant('None'), timestamp: sc.u64(now) };
    return this.act('submitted', [this.terms.freelancer, this.terms.payer], fields, 'Pending');
  }

  update(changes: Partial<Terms>): ScriptedTransaction {
    const { freelancer, payer } = Object.assign(this.terms, changes);
    return this.act('updated', [freelancer, payer], this.#terms(), 'Pending');
  }

  fund(funder: string, contribution: bigint, now: number): ScriptedTransaction {
    this.funded += contribution;
    this.shares.set(funder, (this.shares.get(funder) ?? 0n) + contribution);
    const isFull = this.funded === this.terms.amount;
    if (isFull) [this.funder, this.fundedAt] = [funder, now];
    const { amount, ...terms } = this.#terms();
    const fields = {
      ...terms,
      funder: sc.address(funder),
      lp: sc.address(funder),
      fund_amount: sc.i128(contribution),
      amount_funded: sc.i128(this.funded),
      invoice_amount: amount,
      funded_at: optional(this.fundedAt, sc.u64),
      effective_yield_bps: terms.discount_rate,
      timestamp: sc.u64(now),
    };
    return this.act('funded', [funder], fields, isFull ? 'Funded' : 'PartiallyFunded');
  }

  pay(instalment: bigint, now: number): ScriptedTransaction {
    const { payer, amount, dueDate } = this.terms;
    this.paid += instalment;
    if (this.paid < amount) {
      return this.act('partially_paid', [payer], {
        payer: sc.address(payer),
        amount_paid_now: sc.i128(instalment),
        total_amount_paid: sc.i128(this.paid),
        remaining_amount: sc.i128(amount - this.paid),
      });
    }
    const [lp, share] = [...this.shares][0] as [string, bigint];
    const fields = {
      ...this.#parties(),
      lp: sc.address(lp),
      amount_paid: sc.i128(amount),
      lp_earned: sc.i128(0),
      lp_payout: sc.i128(share),
      settlement_timestamp: sc.u64(now),
      paid_on_time: sc.bool(now <= dueDate),
    };
    return this.act('paid', [payer, lp], fields, 'Paid');
  }

  claimDefault(funder: string, now: number): ScriptedTransaction {
    const { amount, dueDate, rate } = this.terms;
    const fields = {
      ...this.#parties(),
      funder: sc.address(funder),
      amount: sc.i128(amount),
      due_date: sc.u64(dueDate),
      defaulted_at: sc.u64(now),
      discount_amount: sc.i128(amount - (amount * BigInt(rate)) / 10_000n),
    };
    return this.act('defaulted', [funder], fields, 'Defaulted');
  }

  close(how: 'cancelled' | 'expired'): ScriptedTransaction {
    const freelancer = sc.address(this.terms.freelancer);
    return this.act(how, [], { freelancer }, how === 'cancelled' ? 'Cancelled' : 'Expired');
  }

  /** The payer's dispute, or appeal against a default. */
  contest(how: 'disputed' | 'default_appealed', now: number): ScriptedTransaction {
    const [payer, hash, time] = [sc.address(this.terms.payer), sc.bytes('ab'.repeat(32)), sc.u64(now)];
    this.status = how === 'disputed' ? 'Disputed' : 'Appealed';
    const fields: Fields =
      how === 'disputed'
        ? { reason_hash: hash, disputed_at: time }
        : { evidence_hash: hash, appealed_at: time };
    return this.act(how, [this.terms.payer], { ...fields, payer });
  }

  /** Any event of this invoice, with the storage that it leaves. A status is both taken on and stated. */
  act(name: string, topics: ScriptedEvent['topics'], fields: Fields, status?: string): ScriptedTransaction {
    this.status = status ?? this.status;
    const id = sc.u64(this.id);
    const data = sc.map({ ...fields, invoice_id: id, ...(status && { status: sc.variant(status) }) });
    const shares = [...this.shares].map(([funder, amount]) => sc.vec([sc.address(funder), sc.i128(amount)]));
    const set = [entry.contractData(this.contract, sc.variant('Invoice', id), sc.map(this.stored()))];
    if (shares.length > 0)
      set.push(entry.contractData(this.contract, sc.variant('InvoiceFunders', id), sc.vec(shares)));
    return { events: [event(this.contract, [name, id, ...topics], data)], set };
  }

  stored(): Fields {
    return {
      ...this.#terms(),
      id: sc.u64(this.id),
      due_date: sc.u32(this.terms.dueDate),
      status: sc.variant(this.status),
      funder: optional(this.funder, sc.address),
      funded_at: optional(this.fundedAt, sc.u32),
      amount_funded: sc.i128(this.funded),
      amount_paid: sc.i128(this.paid),
      submitter_reputation: sc.u32(50),
      referral_code: sc.variant('None'),
    };
  }

  #parties(): Fields {
    const { freelancer, payer, token } = this.terms;
    return { freelancer: sc.address(freelancer), payer: sc.address(payer), token: sc.address(token) };
  }

  #terms(): Record<'amount' | 'due_date' | 'discount_rate', xdr.ScVal> {
    const { amount, dueDate, rate } = this.terms;
    return {
      ...this.#parties(),
      amount: sc.i128(amount),
      due_date: sc.u64(dueDate),
      discount_rate: sc.u32(rate),
    };
  }
}

const freelancers = cast.accounts.slice(0, 10);
const payers = cast.accounts.slice(10, 18);
const funders = cast.accounts.slice(18);
const LONGEST_STORY_LEDGERS = 80;
const TERM_SECONDS = 150;

/** Yields the transaction of each step, or null to wait, and is given the time of the next. */
type Story = Generator<ScriptedTransaction | null, void, number>;

function withTransfer(
  step: ScriptedTransaction,
  token: Token,
  ...move: [string, string, bigint]
): ScriptedTransaction {
  return { ...step, events: [token.transfer(...move), ...(step.events ?? [])] };
}

function* story({ random }: Stage, id: number, start: number): Story {
  const token = random.chance(0.7) ? cast.usdc : cast.xlm;
  const [freelancer, payer] = [random.pick(freelancers), random.pick(payers)];
  const [amount, rate] = [random.amount(token, 200, 40_000), 25 * random.integer(4, 32)];
  const dueDate = start + TERM_SECONDS;
  const terms = { freelancer, payer, token: token.id, amount, dueDate, rate };
  const invoice = new SimulatedInvoice(demoIlnContract, id, terms);

  let now = yield invoice.submit(start);
  if (random.chance(0.08)) return void (yield invoice.close('cancelled'));
  if (random.chance(0.08)) {
    while (now <= dueDate) now = yield null;
    return void (yield invoice.close('expired'));
  }
  const [first, second] = random.pair(funders);
  const part = random.chance(0.35) ? (amount * BigInt(random.integer(20, 70))) / 100n : amount;
  for (const [funder, share] of [[first, part] as const, [second, amount - part] as const]) {
    const price = share - (share * BigInt(rate)) / 10_000n;
    if (share > 0n)
      now = yield withTransfer(invoice.fund(funder, share, now), token, funder, freelancer, price);
  }

  if (random.chance(0.05)) return void (yield invoice.contest('disputed', now));
  if (random.chance(0.15)) {
    while (now <= dueDate) now = yield null;
    now = yield invoice.claimDefault(first, now);
    if (random.chance(0.3)) yield invoice.contest('default_appealed', now);
    return;
  }
  for (const instalment of random.chance(0.3) ? [amount / 2n, amount - amount / 2n] : [amount]) {
    now = yield withTransfer(invoice.pay(instalment, now), token, payer, demoIlnContract, instalment);
  }
}

function deploy({ chain, submit }: Stage): void {
  const config = sc.map({
    high_rep_threshold: sc.u32(80),
    bonus_bps: sc.u32(100),
    min_discount_rate_bps: sc.u32(50),
    decay_rate_bps: sc.u32(100),
  });
  submit({ set: [entry.instance(demoIlnContract, { storage: [[sc.variant('Config'), config]] })] });
  chain.stubCall(demoIlnContract, 'payer_score', ([who]) =>
    sc.u32(
      50 +
        6 *
          Math.max(
            0,
            payers.findIndex((payer) => who?.equals(sc.address(payer))),
          ),
    ),
  );
}

/** Invoices in USDC and XLM that are funded by one or two providers, and mostly paid. */
export const scene: Scene = {
  name: 'iln',
  setUp(stage) {
    const { random, submit, act } = stage;
    deploy(stage);
    const running = new Set<Story>();
    let count = 0;
    return ({ closeTime, remaining }) => {
      for (const each of running) {
        // Near the end of the act every story moves, so that all of them finish.
        if (remaining > LONGEST_STORY_LEDGERS / 2 && !random.chance(0.2)) continue;
        const { done, value } = each.next(closeTime);
        if (done) running.delete(each);
        else if (value) submit(value);
      }
      if (remaining < LONGEST_STORY_LEDGERS || !random.chance(0.15)) return;
      const begun = story(stage, act * 1000 + ++count, closeTime);
      submit(begun.next().value as ScriptedTransaction);
      running.add(begun);
    };
  },
};
