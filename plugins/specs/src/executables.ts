import { type Chain, type EntryRead, isList, ledgerKey, toValue } from '@starwake/core';
import { Address, Asset, xdr } from '@stellar/stellar-sdk';

/** Stands for the hash of a classic asset's contract, which has no Wasm. */
export const ASSET = 'asset';

export const UPGRADE_TOPIC = 'executable_update';

export interface Executable {
  /** Null when the contract is not deployed. */
  readonly hash: string | null;
  /** It has run this code at least since this ledger. */
  readonly since: number;
  readonly readAt: number;
}

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');

function valueOf(read: EntryRead | null | undefined): xdr.ScVal | undefined {
  const data = read?.entry?.data;
  return data?.type === 'contractData' ? data.contractData.val : undefined;
}

/** The code that each contract runs now, archived ones included. Null where the read failed. */
export async function readExecutables(
  chain: Chain,
  contracts: readonly string[],
): Promise<(Executable | null)[]> {
  if (contracts.length === 0) return [];
  const reads = await chain.entries(contracts.map((contract) => ledgerKey.instance(contract)));
  const executables = reads.map((read) => {
    const value = valueOf(read);
    return value?.type === 'scvContractInstance' ? value.instance.executable : undefined;
  });
  // By CAP-85, a contract can name an entry of another that holds the hash.
  const references = executables.flatMap((executable) => {
    if (executable?.type !== 'contractExecutableExternalRef') return [];
    const { executableOwner, tag } = executable.externalRef;
    return ledgerKey.data(Address.fromScAddress(executableOwner).toString(), xdr.ScVal.scvExecutableTag(tag));
  });
  const targets = references.length > 0 ? await chain.entries(references) : [];

  return reads.map((read, position) => {
    if (!read) return null;
    const executable = executables[position];
    const found = { since: read.entry?.lastModifiedLedger ?? read.ledger, readAt: read.ledger };
    if (!executable) return { ...found, hash: null };
    if (executable.type === 'contractExecutableStellarAsset') return { ...found, hash: ASSET };
    if (executable.type === 'contractExecutableWasm')
      return { ...found, hash: hex(executable.wasmHash.value) };
    const target = targets.shift();
    if (!target) return null;
    const value = valueOf(target);
    const hash =
      value?.type === 'scvBytes' && value.bytes.value.length === 32 ? hex(value.bytes.value) : null;
    return { ...found, hash, since: Math.max(found.since, target.entry?.lastModifiedLedger ?? 0) };
  });
}

/** The hashes in the topics of a system event, each null for a reference. Null if it is no upgrade. */
export function upgradeIn(topics: readonly xdr.ScVal[]): { from: string | null; to: string | null } | null {
  const [name, ...executables] = topics.map(toValue);
  const [from, to] = executables.map((executable) => {
    const [kind, hash] = isList(executable) ? executable : [];
    if (kind === 'Wasm' && typeof hash === 'string' && /^0x[\da-f]{64}$/.test(hash)) return hash.slice(2);
    return kind === 'ExternalRef' ? null : undefined;
  });
  return name === UPGRADE_TOPIC && from !== undefined && to !== undefined ? { from, to } : null;
}

/**
 * Whether an event is from a classic asset, whose contract need never have been deployed. It names the
 * asset last, save for XLM's fees, and no other contract can have the id that the asset hashes to.
 */
export function isAssetEvent(contract: string, topics: readonly xdr.ScVal[], passphrase: string): boolean {
  const last = topics.at(-1);
  const [code = '', issuer] = last?.type === 'scvString' ? last.str.toString().split(':') : [];
  try {
    return (issuer ? new Asset(code, issuer) : Asset.native()).contractId(passphrase) === contract;
  } catch {
    return false;
  }
}
