import { networkOf, passphrases } from '../../chain/networks.js';
import type { LakeLocation } from '../../config/config.js';
import { StarwakeError } from '../../errors.js';
import type { LakeConfig } from './layout.js';

/** Mainnet's history, in the AWS Open Data programme. */
const PUBLIC_LAKE = {
  location: 'https://aws-public-blockchain.s3.us-east-2.amazonaws.com/v1.1/stellar/ledgers/pubnet',
  networkPassphrase: passphrases.mainnet,
  ledgersPerBatch: 1,
  batchesPerPartition: 64_000,
};

/** Any lake but `public` is left as it is. */
export function withPreset(lake: LakeLocation, passphrase: string | undefined): LakeLocation & LakeConfig {
  if (lake.location !== 'public') return lake;
  if (passphrase === undefined || passphrase === PUBLIC_LAKE.networkPassphrase) return PUBLIC_LAKE;
  const message = `The lake "public" holds mainnet, not the ${networkOf(passphrase).name} network. Give --lake the folder or URL of a lake for that network.`;
  throw new StarwakeError('network_mismatch', message);
}
