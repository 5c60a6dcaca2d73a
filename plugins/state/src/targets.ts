import { createHash } from 'node:crypto';
import {
  assetOf,
  type ContractEvent,
  type EntryChange,
  type FromSchema,
  ledgerKey,
  type Row,
  shape,
  StarwakeError,
  toAddress,
  toVariant,
} from '@starwake/core';
import { balanceEntry } from '@starwake/plugin-balances';
import { xdr } from '@stellar/stellar-sdk';
import type { keys } from './tables.js';

type Durability = 'persistent' | 'temporary';

/** Describes keys of the form `Vec[Symbol, Address…]`, and the events that say that one may have changed. */
interface Template {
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

/** Topics that are arrays multiply, and anyone can emit them. */
const MAX_KEYS_PER_EVENT = 256;

export function templateOf(given: FromSchema<typeof templateSchema>): Template {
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
  return shape.accountOrContract(value) !== undefined;
}

function holdersIn(topic: xdr.ScVal | undefined): xdr.ScVal[] {
  return (shape.items(topic) ?? (topic ? [topic] : [])).filter(isHolder);
}

/** The keys that an event names. */
function keysIn({ symbol, params }: Template, { scTopics }: ContractEvent): xdr.ScVal[] {
  const choices =
    params === 'holders' ? [scTopics.filter(isHolder)] : params.map((at) => holdersIn(scTopics[at]));
  const combinations = choices.reduce<xdr.ScVal[][]>(
    (starts, addresses) =>
      starts
        .flatMap((start) => addresses.slice(0, MAX_KEYS_PER_EVENT).map((address) => [...start, address]))
        .slice(0, MAX_KEYS_PER_EVENT),
    [[]],
  );
  return combinations.map((addresses) => toVariant(symbol, ...addresses));
}

function describes({ symbol, params, durability }: Template, entry: xdr.LedgerKeyContractData): boolean {
  const [name, ...addresses] = shape.items(entry.key) ?? [];
  return (
    shape.symbol(name) === symbol &&
    entry.durability.name === durability &&
    addresses.length === (params === 'holders' ? 1 : params.length) &&
    addresses.every(isHolder)
  );
}

/** Stands for the key hash of a contract's instance. */
export const INSTANCE = 'instance';

/** An entry that is followed. */
export type Target = Pick<
  Row<typeof keys>,
  'contract_id' | 'key_hash' | 'raw_key' | 'ledger_key' | 'durability' | 'label'
>;

export function toBase64(value: { toXdr(): Uint8Array }): string {
  return Buffer.from(value.toXdr()).toString('base64');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A target whose entry key is worked out only if it is new, since most events name known ones. */
export interface TargetRef {
  readonly id: Pick<Target, 'contract_id' | 'key_hash'>;
  target(): Target;
}

export function instanceRef(contract_id: string): TargetRef {
  const id = { contract_id, key_hash: INSTANCE };
  return {
    id,
    target: () => ({
      ...id,
      raw_key: '',
      ledger_key: toBase64(ledgerKey.instance(contract_id)),
      durability: 'persistent',
      label: null,
    }),
  };
}

function keyRef(
  contract_id: string,
  { durability, label }: Template,
  key: xdr.ScVal,
  entryKey: () => xdr.LedgerKey,
): TargetRef {
  const raw_key = toBase64(key);
  const id = { contract_id, key_hash: sha256(raw_key) };
  return { id, target: () => ({ ...id, raw_key, ledger_key: toBase64(entryKey()), durability, label }) };
}

/** The keys that an event may have changed. */
export function refsInEvent(event: ContractEvent, template: Template, passphrase: string): TargetRef[] {
  return keysIn(template, event).map((key) =>
    keyRef(event.contractId, template, key, () => {
      const holder = template.params === 'holders' ? shape.address(shape.items(key)?.[1]) : null;
      const asset = holder?.startsWith('G') ? assetOf(event, passphrase) : null;
      return asset && holder
        ? balanceEntry.key(event.contractId, asset, holder)
        : ledgerKey.data(event.contractId, key, template.durability);
    }),
  );
}

/** Null for an entry that nothing follows. */
export function refOfChange(
  { contractId, key }: EntryChange,
  templates: readonly Template[],
  instances: boolean,
): TargetRef | null {
  if (key.type === 'contractData') {
    const { contractData } = key;
    if (contractData.key.type === 'scvLedgerKeyContractInstance')
      return instances ? instanceRef(contractId) : null;
    const template = templates.find((candidate) => describes(candidate, contractData));
    return template ? keyRef(contractId, template, contractData.key, () => key) : null;
  }
  const holder = balanceEntry.holderOf(key);
  const balances = templates.find(({ params }) => params === 'holders');
  return holder && balances
    ? keyRef(contractId, balances, toVariant(balances.symbol, toAddress(holder)), () => key)
    : null;
}

/** The base64 ScVal that a snapshot keeps of an entry. Null for an entry that is gone. */
export function contentOf(entry: xdr.LedgerEntryData | null | undefined): string | null {
  const val = entry && balanceEntry.storedValue(entry);
  if (!val) return null;
  // Without the executable, since an upgrade changes no storage.
  return toBase64(val.type === 'scvContractInstance' ? xdr.ScVal.scvMap(val.instance.storage ?? []) : val);
}
