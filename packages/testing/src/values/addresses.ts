import { createHash } from 'node:crypto';
import { passphrases } from '@starwake/core/internal';
import { Asset, StrKey } from '@stellar/stellar-sdk';

export function sha256(content: string | Uint8Array): Buffer {
  return createHash('sha256').update(content).digest();
}

/** A valid `G…` address, always the same for a label. */
export function account(label: string): string {
  return StrKey.encodeEd25519PublicKey(sha256(`account ${label}`));
}

/** A valid `C…` address, always the same for a label. */
export function contract(label: string): string {
  return StrKey.encodeContract(sha256(`contract ${label}`));
}

export function parseAsset(asset: string): Asset {
  const [code = '', issuer] = asset.split(':');
  return asset === 'native' ? Asset.native() : new Asset(code, issuer);
}

/** The contract of a classic asset, `native` or `CODE:ISSUER`, by default on the simulated network. */
export function assetContract(asset: string, passphrase: string = passphrases.simulated): string {
  return parseAsset(asset).contractId(passphrase);
}
