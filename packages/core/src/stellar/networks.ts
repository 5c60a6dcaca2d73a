export const passphrases = {
  mainnet: 'Public Global Stellar Network ; September 2015',
  testnet: 'Test SDF Network ; September 2015',
  futurenet: 'Test SDF Future Network ; October 2022',
  simulated: 'Starwake Simulated Network ; 2026',
} as const;

export type NetworkName = keyof typeof passphrases | 'custom';

export interface Network {
  readonly name: NetworkName;
  readonly passphrase: string;
}

const names = new Map(
  Object.entries(passphrases).map(([name, passphrase]) => [passphrase as string, name as NetworkName]),
);

export function networkOf(passphrase: string): Network {
  return { name: names.get(passphrase) ?? 'custom', passphrase };
}
