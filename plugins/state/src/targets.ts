import { createHash } from 'node:crypto';
import { addressOf, type ContractEvent, type EntryChange, ledgerKey, type Row } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { assetOf, classicBalance, classicHolder, classicKey } from './classic.js';
import type { keys } from './tables.js';
import { describes, keyOf, keysIn, type Template } from './templates.js';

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
export interface Mention {
  readonly id: Pick<Target, 'contract_id' | 'key_hash'>;
  target(): Target;
}

export function instanceMention(contract_id: string): Mention {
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

function keyMention(
  contract_id: string,
  { durability, label }: Template,
  key: xdr.ScVal,
  entryKey: () => xdr.LedgerKey,
): Mention {
  const raw_key = toBase64(key);
  const id = { contract_id, key_hash: sha256(raw_key) };
  return { id, target: () => ({ ...id, raw_key, ledger_key: toBase64(entryKey()), durability, label }) };
}

/** The keys that an event may have changed. */
export function mentionsIn(event: ContractEvent, template: Template, passphrase: string): Mention[] {
  return keysIn(template, event).map((key) =>
    keyMention(event.contractId, template, key, () => {
      const holder = template.params === 'holders' && key.type === 'scvVec' ? addressOf(key.vec?.[1]) : null;
      const asset = holder?.startsWith('G') ? assetOf(event, passphrase) : null;
      return asset && holder
        ? classicKey(asset, holder)
        : ledgerKey.data(event.contractId, key, template.durability);
    }),
  );
}

/** Null for an entry that nothing follows. */
export function mentionOf(
  { contractId, key }: EntryChange,
  templates: readonly Template[],
  instances: boolean,
): Mention | null {
  if (key.type === 'contractData') {
    const { contractData } = key;
    if (contractData.key.type === 'scvLedgerKeyContractInstance')
      return instances ? instanceMention(contractId) : null;
    const template = templates.find((candidate) => describes(candidate, contractData));
    return template ? keyMention(contractId, template, contractData.key, () => key) : null;
  }
  const holder = classicHolder(key);
  const balances = templates.find(({ params }) => params === 'holders');
  return holder && balances
    ? keyMention(contractId, balances, keyOf(balances.symbol, [holder]), () => key)
    : null;
}

/** The base64 ScVal that a snapshot keeps of an entry. Null for an entry that is gone. */
export function contentOf(entry: xdr.LedgerEntryData | null | undefined): string | null {
  if (entry?.type === 'account' || entry?.type === 'trustline') return toBase64(classicBalance(entry.value));
  if (entry?.type !== 'contractData') return null;
  const { val } = entry.contractData;
  // Without the executable, since an upgrade changes no storage.
  return toBase64(val.type === 'scvContractInstance' ? xdr.ScVal.scvMap(val.instance.storage ?? []) : val);
}
