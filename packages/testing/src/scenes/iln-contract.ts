import type { xdr } from '@stellar/stellar-sdk';
import { event, type ScriptedEvent, type ScriptedTransaction } from '../chain/script.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';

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
