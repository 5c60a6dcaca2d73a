const USDC = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';

interface Wanted {
  readonly contracts?: 'all' | string[];
  /** How many. Ten of them are in the recorded ledgers. */
  readonly addresses?: number;
  /** Besides events. */
  readonly also?: 'transactions' | 'entries';
}

export const INPUT_CASES: Record<string, Wanted> = {
  usdcEvents: { contracts: [USDC] },
  usdcWithTransactions: { contracts: [USDC], also: 'transactions' },
  usdcWithEntries: { contracts: [USDC], also: 'entries' },
  allEvents: { contracts: 'all' },
  allWithTransactions: { contracts: 'all', also: 'transactions' },
  allWithEntries: { contracts: 'all', also: 'entries' },
  tenAddresses: { addresses: 10, also: 'transactions' },
  manyAddresses: { addresses: 100_000, also: 'transactions' },
};
