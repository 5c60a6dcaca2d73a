import { column, eventColumns, type Row, table } from '@starwake/core';

export const pools = table('blend_pools', {
  description: 'The lending pools. What is null has not been read yet.',
  columns: {
    contract_id: column.address(),
    version: column.integer(),
    created_ledger: column.integer().nullable().describe('Null if it is older than the log.'),
    name: column.text().nullable(),
    oracle: column.address().nullable(),
    status: column
      .integer()
      .nullable()
      .describe('0 and 1 are active, 2 and 3 stop loans, 4 and 5 are frozen.'),
    backstop_rate: column.integer().nullable().describe("The backstop's share of interest, in 10^-7."),
    seeded: column.boolean().default(false).describe('Whether all of its reserves are known.'),
  },
  primaryKey: ['contract_id'],
});

/** Factors and rates in 10^-7, as the pool stores them. */
export interface ReserveConfig {
  readonly decimals: number;
  readonly c_factor: number;
  readonly l_factor: number;
  readonly util: number;
  readonly r_base: number;
  readonly r_one: number;
  readonly r_two: number;
  readonly r_three: number;
}

export const reserves = table('blend_reserves', {
  description: "Each asset of each pool, as of the pool's last write to it.",
  columns: {
    contract_id: column.address(),
    asset: column.address(),
    reserve_index: column.integer().nullable(),
    config: column.json<ReserveConfig>().nullable(),
    b_rate: column
      .amount()
      .nullable()
      .describe('Tokens for each share supplied: in 10^-9 in v1, 10^-12 in v2.'),
    d_rate: column.amount().nullable().describe('Tokens for each share owed.'),
    b_supply: column.amount().nullable(),
    d_supply: column.amount().nullable(),
    ir_mod: column.amount().nullable(),
    accrued_at: column.timestamp().nullable(),
  },
  primaryKey: ['contract_id', 'asset'],
  relations: { pool: { table: pools, on: { contract_id: 'contract_id' }, inverse: 'reserves' } },
});

export const positions = table('blend_positions', {
  description: "Each account's shares of each reserve, from the pool's storage.",
  columns: {
    account: column.address(),
    contract_id: column.address(),
    reserve_index: column.integer(),
    supply: column.amount(),
    collateral: column.amount(),
    liabilities: column.amount(),
    ledger: column.integer(),
  },
  primaryKey: ['account', 'contract_id', 'reserve_index'],
  indexes: [['contract_id']],
});

export const FLOWS = [
  'supply',
  'withdraw',
  'supply_collateral',
  'withdraw_collateral',
  'borrow',
  'repay',
] as const;

export const actions = table('blend_actions', {
  description: 'All that users have done in a pool, and had done to them.',
  columns: eventColumns({
    kind: column.oneOf(
      ...FLOWS,
      'flash_loan',
      'claim',
      'new_auction',
      'fill_auction',
      'delete_auction',
      'bad_debt',
    ),
    account: column.address().describe('Whose position it is.'),
    asset: column.address().nullable(),
    amount: column.amount({ token: 'asset' }).nullable().describe('Of a claim, in BLND.'),
    shares: column.amount().nullable(),
    counterparty: column.address().nullable().describe("An auction's filler, or a flash loan's receiver."),
    auction_type: column.integer().nullable().describe('0 is a liquidation, 1 bad debt and 2 interest.'),
    percent: column.integer().nullable(),
    auction: column.json<Readonly<Record<'bid' | 'lot', Record<string, string>>>>().nullable(),
  }),
  primaryKey: ['event_id'],
  indexes: [
    ['account', '-ledger'],
    ['contract_id', '-ledger'],
  ],
  retention: { ledger: 'ledger' },
});

export const tables = { pools, reserves, positions, actions };

export type Pool = Row<typeof pools>;
export type Reserve = Row<typeof reserves>;
