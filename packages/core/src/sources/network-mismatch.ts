import { networkOf } from '../chain/networks.js';
import { StarwakeError } from '../errors.js';

interface Claim {
  readonly name: string;
  readonly passphrase: string;
}

function describe({ name, passphrase }: Claim): string {
  const network = networkOf(passphrase).name;
  return `${name} is for ${network === 'custom' || network === 'simulated' ? JSON.stringify(passphrase) : network}`;
}

export function networkMismatch(one: Claim, other: Claim): StarwakeError {
  const message = `The networks differ: ${describe(one)}, and ${describe(other)}. Nothing of another network was written. Correct source.rpc or source.lake.`;
  return new StarwakeError('network_mismatch', message);
}
