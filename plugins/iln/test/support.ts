import { definePlugin, toValue } from '@starwake/core';
import iln from '@starwake/plugin-iln';
import {
  account,
  contract,
  entry,
  event,
  type Harness,
  type HarnessOptions,
  sc,
  type ScriptedTransaction,
} from '@starwake/testing';
import { type Dialect, testHarness } from '@starwake/testing/vitest';
import type { xdr } from '@stellar/stellar-sdk';
import { SimulatedInvoice, type Terms } from '../src/scene.js';

export const ILN = contract('invoices');
export const [USDC, XLM] = [contract('usdc'), contract('xlm')];
export const [A, B, C, D, E] = ['A', 'B', 'C', 'D', 'E'].map(account) as [
  string,
  string,
  string,
  string,
  string,
];
export const DUE = 1_770_000_000;
export const NOW = 1_740_000_900;

export function invoice(id: number, terms: Partial<Terms> = {}, on = ILN): SimulatedInvoice {
  const usual = { freelancer: A, payer: B, token: USDC, amount: 10_000_000n, dueDate: DUE, rate: 300 };
  return new SimulatedInvoice(on, id, { ...usual, ...terms });
}

/** `model` is the contract that the data model describes: bare ids, and nothing for a partial funding. */
export type Generation = 'model' | 'A' | 'B' | 'C' | 'D';

type Fields = Record<string, xdr.ScVal>;

export function fieldsOf(map: unknown): Fields {
  return Object.fromEntries((map as xdr.ScValMap).map!.map(({ key, val }) => [toValue(key), val]));
}

function pick(fields: Fields, names: string): Fields {
  return Object.fromEntries(names.split(' ').map((name) => [name, fields[name]!]));
}

const storedInA = 'id freelancer payer amount discount_rate status funder due_date funded_at';
const layoutsOfC: Record<string, [topics: string[], data: string]> = {
  submitted: [['freelancer', 'payer'], 'token amount due_date discount_rate status'],
  updated: [['freelancer', 'payer'], 'token amount due_date discount_rate status'],
  funded: [
    ['funder'],
    'freelancer payer token fund_amount amount_funded invoice_amount due_date discount_rate funded_at status',
  ],
  paid: [['payer'], 'funder freelancer token amount discount_amount due_date paid_on_time status'],
  defaulted: [['funder'], 'freelancer payer token amount due_date defaulted_at discount_amount status'],
  transferred: [[], 'old_freelancer new_freelancer status'],
  cancelled: [[], 'freelancer status'],
};

function olderEvent(generation: Generation, name: string, fields: Fields): [xdr.ScVal[], xdr.ScVal] | null {
  const id = fields.id!;
  if (generation === 'C') {
    const [topics, data] = layoutsOfC[name] ?? [];
    return data ? [[id, ...topics!.map((topic) => fields[topic]!)], sc.map(pick(fields, data))] : null;
  }
  if (generation === 'B') {
    if (name === 'funded') return [[], sc.vec([id, fields.funder!])];
    if (name === 'transferred') return [[], sc.vec([id, fields.old_freelancer!, fields.new_freelancer!])];
    if (name === 'cancelled') return [[], sc.vec([id])];
  }
  if (name === 'funded' && String(toValue(fields.status!)) !== 'Funded') return null;
  const isKnown =
    ['submitted', 'funded', 'paid'].includes(name) || (name === 'defaulted' && generation !== 'A');
  return isKnown ? [[], id] : null;
}

/** A step of the current contract, as an older one would emit and store it. */
export function inGeneration(generation: Generation, step: ScriptedTransaction): ScriptedTransaction {
  if (generation === 'D') return step;
  const { contract, topics, data } = step.events![0]!;
  const [record, ...funders] = step.set!;
  const stored = fieldsOf((record as xdr.LedgerEntryDataContractData).contractData.val);
  for (const name of ['due_date', 'funded_at']) {
    const time = toValue(stored[name]!);
    if (time !== null) stored[name] = sc.u64(time as number);
  }
  const name = topics[0] as string;
  const older = olderEvent(generation, name, { discount_amount: sc.i128(0), ...stored, ...fieldsOf(data) });
  const kept = pick(stored, generation === 'A' ? storedInA : `${storedInA} token amount_funded`);
  return {
    events: older ? [event(contract, [name, ...older[0]], older[1])] : [],
    set: [
      entry.contractData(contract, sc.variant('Invoice', stored.id!), sc.map(kept)),
      ...(generation === 'A' ? [] : funders),
    ],
  };
}

export interface IlnTest {
  harness: Harness;
  /** The names of the notifications so far. */
  notified: string[];
  /** Closes a ledger for each step. */
  play(...steps: ScriptedTransaction[]): void;
  /** Plays the steps, indexes them, and gives invoice 1 as the API shows it. */
  step(...steps: ScriptedTransaction[]): Promise<Record<string, unknown>>;
  /** How many requests of a method the RPC has had. */
  asked(method: string): number;
}

/** The plugin over a simulated RPC, past its first sync. */
export async function testIln(
  dialect: Dialect,
  generation: Generation = 'D',
  { iln: own, ...options }: HarnessOptions & { iln?: object } = {},
): Promise<IlnTest> {
  const notified: string[] = [];
  const listener = definePlugin({
    name: 'listener',
    version: 1,
    setup: ({ sink }) =>
      sink({
        name: 'names',
        write: ({ notifications }) => notified.push(...notifications.map(({ name }) => name)),
      }),
  });
  const plugins = [iln({ contracts: [ILN], ...own }), listener];
  const harness = await testHarness(dialect, { rpc: true, contracts: [ILN], plugins, ...options });
  await harness.sync();
  const play: IlnTest['play'] = (...steps) =>
    steps.forEach((step) => harness.chain.closeLedger([inGeneration(generation, step)]));
  return {
    harness,
    notified,
    play,
    async step(...steps) {
      play(...steps);
      await harness.sync();
      return (await harness.get('/iln/invoice/1')).invoice;
    },
    asked: (method) => harness.rpc.requests.filter((request) => request.method === method).length,
  };
}
