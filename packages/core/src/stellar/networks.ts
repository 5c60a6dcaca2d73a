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

export function networkOf(passphrase: string): Network {
  const known = Object.entries(passphrases).find(([, candidate]) => candidate === passphrase);
  return { name: (known?.[0] as NetworkName | undefined) ?? 'custom', passphrase };
}
