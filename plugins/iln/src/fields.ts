import { isList, type Value, type ValueRecord } from '@starwake/core';
import { type Status, statuses } from './status.js';
import type { Invoice } from './tables.js';

// Each reader gives undefined for a value of the wrong kind, so that nothing unfit reaches a table.
type Field = Value | undefined;

export type Changes = Partial<Invoice>;

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function asAddress(value: Field): string | undefined {
  return typeof value === 'string' && /^[GC][A-Z2-7]{55}$/.test(value) ? value : undefined;
}

export function asAmount(value: Field): bigint | undefined {
  return typeof value === 'bigint' && value >= 0n ? value : undefined;
}

export function asCount(value: Field): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined;
}

export function asId(value: Field): number | undefined {
  return typeof value === 'bigint' && value >= 0n && value <= MAX_SAFE ? Number(value) : undefined;
}

/** A u32 or a u64. Users choose due dates, so one past 2^53 is capped and its invoice kept. */
export function asTime(value: Field): number | undefined {
  return typeof value === 'bigint' ? asId(value > MAX_SAFE ? MAX_SAFE : value) : asCount(value);
}

/** An enum is a Vec that holds its case. */
export function asStatus(value: Field): Status | undefined {
  const name = isList(value) ? value[0] : value;
  return statuses.find((status) => status === name);
}

function asReferralCode(value: Field): string | undefined {
  const code = isList(value) ? value[1] : value;
  return typeof code === 'string' && /^0x[\da-f]{64}$/.test(code) ? code : undefined;
}

/** The terms and parties that a payload or a stored invoice names. */
export function termsOf(fields: ValueRecord): Changes {
  return {
    freelancer: asAddress(fields.freelancer),
    payer: asAddress(fields.payer),
    token: asAddress(fields.token),
    amount: asAmount(fields.invoice_amount ?? fields.amount),
    due_date: asTime(fields.due_date),
    discount_rate: asCount(fields.discount_rate),
    referral_code: asReferralCode(fields.referral_code),
  };
}

export function hasTerms({ freelancer, payer, amount, due_date, discount_rate }: Changes): boolean {
  return [freelancer, payer, amount, due_date, discount_rate].every((term) => (term ?? null) !== null);
}

/** A change that is undefined leaves its column as it was. */
export function withChanges(invoice: Invoice, changes: Changes): Invoice {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...invoice, ...Object.fromEntries(given) };
}
