import { type ContractEvent, isList, isRecord, type Value, type ValueRecord } from '@starwake/core';
import { asId, asStatus } from './fields.js';
import type { Status } from './status.js';

/**
 * How an event is laid out. `id` and `tuple` (generations A and B) carry no state. `split` (C) divides it
 * between topics and a Map, and `full` (D) repeats all of it in the Map.
 */
export type Form = 'id' | 'tuple' | 'split' | 'full' | 'unknown';

export interface InvoiceEvent {
  readonly type: string;
  readonly invoiceId: number;
  readonly form: Form;
  /** The payload, with the values that follow the id in the topics or the tuple under their names. */
  readonly fields: ValueRecord;
  /** The status that the event states or implies. */
  readonly status: Status | undefined;
}

interface Layout {
  /** The names of the values that follow the id. */
  readonly rest?: readonly string[];
  readonly status?: Status;
}

/** Only these name an invoice: a number in any other event may be anything. */
const layouts = new Map(
  Object.entries<Layout>({
    submitted: { rest: ['freelancer', 'payer'], status: 'Pending' },
    updated: { rest: ['freelancer', 'payer'] },
    token_changed: {},
    transferred: { rest: ['old_freelancer', 'new_freelancer'] },
    funded: { rest: ['funder'] },
    lp_position_transferred: {},
    partially_paid: { rest: ['payer'], status: 'Funded' },
    paid: { rest: ['payer', 'lp'], status: 'Paid' },
    defaulted: { rest: ['funder'], status: 'Defaulted' },
    cancelled: { status: 'Cancelled' },
    expired: { status: 'Expired' },
    default_appealed: { rest: ['payer'], status: 'Appealed' },
    appeal_resolved: { rest: ['payer'], status: 'Defaulted' },
    disputed: { rest: ['payer'], status: 'Disputed' },
    dispute_resolved: {},
    dispute_upheld_payer_refund: {},
    fund_requested: {},
    fund_queue_resolved: {},
    queue_resolve_attempt: {},
    insurance_claim_attempted: {},
    invoice_nft_minted: {},
    invoice_nft_transferred: {},
    invoice_nft_burned: {},
    auction_started: {},
    auction_funded: {},
  }),
);

const MAX_TYPE_LENGTH = 64;

export function typeOf({ name }: ContractEvent): string {
  return name && name.length <= MAX_TYPE_LENGTH ? name : 'unknown';
}

function formOf({ topics, value }: ContractEvent): Form {
  if (isRecord(value)) return 'invoice_id' in value ? 'full' : 'split';
  if (topics.length > 1) return 'unknown';
  return isList(value) ? 'tuple' : 'id';
}

function idOf({ topics, scTopics, value, scValue }: ContractEvent): Value | undefined {
  if (scTopics[1]?.type === 'scvU64') return topics[1];
  if (scValue.type === 'scvU64') return value;
  if (isList(value)) return value[0];
  return isRecord(value) ? value.invoice_id : undefined;
}

/** Null for an event that names no invoice. */
export function decodeInvoiceEvent(event: ContractEvent): InvoiceEvent | null {
  const type = typeOf(event);
  const layout = layouts.get(type);
  const invoiceId = asId(idOf(event));
  if (!layout || invoiceId === undefined) return null;

  const { topics, value } = event;
  const form = formOf(event);
  const rest = isList(value) ? value.slice(1) : topics.slice(2);
  const named = Object.fromEntries((layout.rest ?? []).map((name, position) => [name, rest[position]]));
  const fields: ValueRecord = { ...named, ...(isRecord(value) && value) };
  // A `funded` that holds only the id comes from a contract that announces nothing but full funding.
  const implied = type === 'funded' && form === 'id' ? 'Funded' : layout.status;
  const status = form === 'unknown' ? undefined : (asStatus(fields.status) ?? implied);
  return { type, invoiceId, form, fields, status };
}

export function carriesState({ form }: InvoiceEvent): boolean {
  return form === 'split' || form === 'full';
}
