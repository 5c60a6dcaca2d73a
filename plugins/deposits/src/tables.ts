import { column, eventColumns, type Row, table } from '@starwake/core';

export const deposits = table('deposits', {
  description: 'The payments that followed addresses receive.',
  columns: eventColumns({
    to_addr: column.address(),
    to_muxed_id: column
      .text()
      .nullable()
      .describe(
        "The id of the M… address that was paid. Without one, an asset's event repeats the memo here.",
      ),
    from_addr: column.address().nullable().describe('Null for the mint of a token that has no issuer.'),
    amount: column.amount({ token: 'contract_id' }),
    decimals: column.integer(),
    symbol: column.text(),
    asset: column
      .text()
      .nullable()
      .describe('`native` or `CODE:ISSUER`. Null for a token that is no classic asset.'),
    memo_type: column
      .oneOf('none', 'text', 'text_hex', 'id', 'hash', 'return')
      .nullable()
      .describe('Null if the source did not have the transaction, so that its memo is unknown.'),
    memo: column.text().nullable(),
  }),
  primaryKey: ['event_id'],
  indexes: [
    ['to_addr', '-event_id'],
    ['to_addr', 'memo'],
  ],
  retention: { ledger: 'ledger' },
});

export type Deposit = Row<typeof deposits>;
