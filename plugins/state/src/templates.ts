import { addressOf, type ContractEvent, StarwakeError } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';

export type Durability = 'persistent' | 'temporary';

/** Describes keys of the form `Vec[Symbol, Address…]`, and the events that say that one may have changed. */
export interface Template {
  readonly symbol: string;
  readonly events: readonly string[];
  /** The topic that holds each address. Balances have none: every address among the topics is a holder. */
  readonly params: readonly number[] | 'holders';
  readonly durability: Durability;
  readonly label: string | null;
}

const names = { type: 'array', items: { type: 'string' } } as const;
const positions = { type: 'array', items: { type: 'integer', minimum: 0 } } as const;

export const symbolSchema = { type: 'string', pattern: '^\\w{1,32}$' } as const;
export const durabilitySchema = {
  type: 'string',
  enum: ['persistent', 'temporary'],
  default: 'persistent',
} as const;

export const templateSchema = {
  type: 'object',
  properties: {
    symbol: symbolSchema,
    events: names,
    event_names: names,
    params: positions,
    param_indices: positions,
    durability: durabilitySchema,
    label: { type: 'string', maxLength: 100 },
  },
  required: ['symbol'],
  additionalProperties: false,
} as const;

interface GivenTemplate {
  readonly symbol: string;
  readonly events?: readonly string[];
  readonly event_names?: readonly string[];
  readonly params?: readonly number[];
  readonly param_indices?: readonly number[];
  readonly durability: Durability;
  readonly label?: string;
}

/** Topics that are arrays multiply, and anyone can emit them. */
const MAX_KEYS_PER_EVENT = 256;

export function templateOf(given: GivenTemplate): Template {
  const { symbol, durability, label = null } = given;
  const [events, params] = [given.events ?? given.event_names, given.params ?? given.param_indices];
  if (events?.length && params) return { symbol, events, params, durability, label };
  throw new StarwakeError(
    'invalid_config',
    `The key template ${symbol} needs "events" and "params", as in {"symbol":"${symbol}","events":["deposit"],"params":[1]}.`,
  );
}

export function balanceTemplate(symbol: string, durability: Durability): Template {
  const events = ['transfer', 'mint', 'burn', 'clawback', 'fee', 'set_authorized'];
  return { symbol, events, params: 'holders', durability, label: 'balance' };
}

/** Only accounts and contracts own storage. */
function isHolder(value: xdr.ScVal): boolean {
  return /^[GC]/.test(addressOf(value) ?? '');
}

function holdersIn(topic: xdr.ScVal | undefined): xdr.ScVal[] {
  return (topic?.type === 'scvVec' ? (topic.vec ?? []) : topic ? [topic] : []).filter(isHolder);
}

export function keyOf(symbol: string, addresses: readonly xdr.ScVal[]): xdr.ScVal {
  return xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(symbol), ...addresses]);
}

/** The keys that an event names. */
export function keysIn({ symbol, params }: Template, { scTopics }: ContractEvent): xdr.ScVal[] {
  const choices =
    params === 'holders' ? [scTopics.filter(isHolder)] : params.map((at) => holdersIn(scTopics[at]));
  const combinations = choices.reduce<xdr.ScVal[][]>(
    (starts, addresses) =>
      starts
        .flatMap((start) => addresses.slice(0, MAX_KEYS_PER_EVENT).map((address) => [...start, address]))
        .slice(0, MAX_KEYS_PER_EVENT),
    [[]],
  );
  return combinations.map((addresses) => keyOf(symbol, addresses));
}

export function describes(
  { symbol, params, durability }: Template,
  entry: xdr.LedgerKeyContractData,
): boolean {
  const [name, ...addresses] = entry.key.type === 'scvVec' ? (entry.key.vec ?? []) : [];
  return (
    name?.type === 'scvSymbol' &&
    name.sym.toString() === symbol &&
    entry.durability.name === durability &&
    addresses.length === (params === 'holders' ? 1 : params.length) &&
    addresses.every(isHolder)
  );
}
