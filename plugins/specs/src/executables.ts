import { assetOf, type Chain, isList, ledgerKey, shape, storedValue, toValue } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';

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

/** Whether an event shows that a classic asset's contract emitted it. */
export function provesAsset(event: Parameters<typeof assetOf>[0], passphrase: string): boolean {
  const { scTopics } = event;
  // The proof costs a hash, which the events of most contracts can be spared.
  const mayProve = scTopics.at(-1)?.type === 'scvString' || shape.symbol(scTopics[0]) === 'fee';
  return mayProve && assetOf(event, passphrase) !== null;
}

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');

/** The code that each contract runs now, archived ones included. Null where the read failed. */
export async function readExecutables(
  chain: Chain,
  contracts: readonly string[],
): Promise<(Executable | null)[]> {
  if (contracts.length === 0) return [];
  const reads = await chain.entries(contracts.map((contract) => ledgerKey.instance(contract)));
  const executables = reads.map((read) => {
    const value = storedValue(read);
    return value?.type === 'scvContractInstance' ? value.instance.executable : undefined;
  });
  // By CAP-85, a contract can name an entry of another that holds the hash.
  const references = executables.flatMap((executable) => {
    if (executable?.type !== 'contractExecutableExternalRef') return [];
    const { executableOwner, tag } = executable.externalRef;
    const owner = shape.address(xdr.ScVal.scvAddress(executableOwner)) as string;
    return ledgerKey.data(owner, xdr.ScVal.scvExecutableTag(tag));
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
    const value = storedValue(target);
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
