import type { xdr } from '@stellar/stellar-sdk';
import type { Chain } from '../chain/chain.js';
import { messageOf } from '../errors.js';
import { type Codecs, type Fields, writeFields } from './containers.js';
import type { Codec } from './scalars.js';

/** One version of a function. */
export interface Signature<Args, Result> {
  readonly inputs: Codecs<Args>;
  readonly output: Codec<Result>;
}

/** Null, as with `chain.call`, when no RPC answered. */
export type TypedCallResult<Result> =
  | { readonly ok: true; readonly ledger: number; readonly value: Result }
  | { readonly ok: false; readonly error: string }
  | null;

export type Signatures = readonly { readonly inputs: object; readonly output: Codec<unknown> }[];

/** Writes the arguments for the first version that takes them. Otherwise it says why none does. */
export function writeByFirst<Version, Written>(
  versions: readonly Version[],
  write: (version: Version) => Written,
): Written {
  let failure: unknown = new TypeError('no version has these names');
  for (const version of versions) {
    try {
      return write(version);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export async function callTyped(
  chain: Chain,
  target: { contract: string; function: string },
  signatures: Signatures,
  given: object,
): Promise<TypedCallResult<unknown>> {
  const namesIn = (fields: object): string => Object.keys(fields).sort().join();
  let args: xdr.ScVal[];
  try {
    const named = signatures.filter(({ inputs }) => namesIn(inputs) === namesIn(given));
    args = writeByFirst(named, ({ inputs }) => writeFields(inputs as Fields, given));
  } catch (error) {
    // Arguments often come from an event, and no event may stop a plugin.
    return { ok: false, error: `The arguments do not fit ${target.function}: ${messageOf(error)}` };
  }
  const result = await chain.call({ ...target, args });
  if (!result?.ok) return result;
  const value = signatures
    .map(({ output }) => output.read(result.scValue))
    .find((read) => read !== undefined);
  if (value !== undefined) return { ok: true, ledger: result.ledger, value };
  return { ok: false, error: `${target.function} returned a type that its interface does not declare.` };
}
