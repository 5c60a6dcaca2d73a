import { type Table, type TableQueries, toJson, toValue, type Where } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';

const decode = (base64: unknown): xdr.ScVal => xdr.ScVal.fromXdr(base64 as string, 'base64');

/** The newest snapshots in `contract_state`, which holds one row for each key of each. */
export async function stateVersions(
  state: TableQueries<Table>,
  contract_id: string,
  limit: number,
): Promise<object[]> {
  const ledgers = await state
    .query({ contract_id })
    .distinct<{ ledger: unknown }[]>('ledger')
    .orderBy('ledger', 'desc')
    .limit(limit);
  const versions: object[] = [];
  for (const found of ledgers) {
    const ledger = Number(found.ledger);
    const stored = await state.query({ contract_id, ledger }).orderBy('position');
    const rows = (stored as Record<string, unknown>[]).map((row) => state.decode(row));
    const entries = rows
      .filter(({ raw_key }) => raw_key)
      .map((row) => new xdr.ScMapEntry({ key: decode(row.raw_key), val: decode(row.raw_value) }));
    const storage = toJson(toValue(xdr.ScVal.scvMap(entries)));
    if (rows[0]) versions.push({ ledger, storage, captured_at: rows[0].created_at });
  }
  return versions;
}

/** The latest row of each key in `contract_data`, newest first. */
export async function latestData(
  data: TableQueries<Table>,
  where: Where<Table>,
  limit: number,
): Promise<object[]> {
  const page = await data.list({
    where,
    modify: (query) =>
      void query.whereRaw(`not exists (
        select 1 from contract_data as newer
        where newer.contract_id = contract_data.contract_id and newer.key_hash = contract_data.key_hash
          and newer.ledger > contract_data.ledger)`),
    order: ['-ledger'],
    limit,
  });
  return page.data.map((row) => ({ ...row, key: row.decoded_key, captured_at: row.created_at }));
}
