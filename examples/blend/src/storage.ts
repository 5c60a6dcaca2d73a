import {
  type Chain,
  type EntryChange,
  type HandlerContext,
  ledgerKey,
  type Shape,
  shape,
  storedValue,
  toAddress,
  toSymbol,
  toVariant,
} from '@starwake/core';
import type { Pool, Reserve, tables } from './tables.js';

type Db = HandlerContext<typeof tables>['db'];
type ReserveUpdate = Pick<Reserve, 'asset'> & Partial<Reserve>;

const { address, amount, id, instance, list, map, string, struct, symbol, tuple, u32 } = shape;

const poolInstance = instance({
  Name: string,
  Config: struct({ oracle: address, bstop_rate: u32, status: u32 }),
});
const reserveConfig = struct({
  index: u32,
  decimals: u32,
  c_factor: u32,
  l_factor: u32,
  util: u32,
  r_base: u32,
  r_one: u32,
  r_two: u32,
  r_three: u32,
});
const reserveData = struct({
  b_rate: amount,
  d_rate: amount,
  b_supply: amount,
  d_supply: amount,
  ir_mod: amount,
  last_time: id,
});
const shares = map(u32, amount);
const position = struct({ supply: shares, collateral: shares, liabilities: shares });

const poolOf: Shape<Partial<Pool>> = (value) => {
  const { Name: name, Config: config } = poolInstance(value) ?? {};
  return config && { name, oracle: config.oracle, status: config.status, backstop_rate: config.bstop_rate };
};

const configOf: Shape<Partial<Reserve>> = (value) => {
  const read = reserveConfig(value);
  if (!read) return undefined;
  const { index, ...config } = read;
  return { reserve_index: index, config };
};

const dataOf: Shape<Partial<Reserve>> = (value) => {
  const read = reserveData(value);
  if (!read) return undefined;
  const { last_time, ...data } = read;
  return { ...data, accrued_at: new Date(last_time * 1000) };
};

/** Blend deletes none of these entries. One that goes has been archived, and still counts. */
export async function applyEntry(
  { contractId: contract_id, entry, ledger }: EntryChange,
  db: Db,
): Promise<void> {
  if (entry?.type !== 'contractData') return;
  const { key, val } = entry.contractData;
  const [kind, subject] = tuple(symbol, address)(key) ?? [];
  if (!subject) return void (await db.pools.update({ contract_id }, poolOf(val) ?? {}));

  const update = kind === 'ResConfig' ? configOf(val) : kind === 'ResData' ? dataOf(val) : undefined;
  const reserve = { contract_id, asset: subject };
  if (update) db.reserves.upsert({ ...(await db.reserves.get(reserve)), ...reserve, ...update });

  // Each write is the whole position, so it also covers liquidations, whose events give no amounts.
  const held = kind === 'Positions' && position(val);
  if (!held) return;
  const owner = { account: subject, contract_id };
  for (const old of await db.positions.find(owner)) db.positions.delete(old);
  for (const reserve_index of new Set(Object.values(held).flatMap((part) => [...part.keys()]))) {
    const [supply = 0n, collateral = 0n, liabilities = 0n] = [
      held.supply,
      held.collateral,
      held.liabilities,
    ].map((part) => part.get(reserve_index));
    db.positions.upsert({ ...owner, reserve_index, supply, collateral, liabilities, ledger });
  }
}

export interface Seed {
  readonly pool: Pick<Pool, 'contract_id'> & Partial<Pool>;
  readonly reserves: readonly ReserveUpdate[];
}

/** What a pool stored before the log began. Nothing, if the RPC does not give all of it. */
export async function readSeed({ contract_id }: Pool, chain: Chain): Promise<Seed[]> {
  const read = async (...keys: Parameters<Chain['entries']>[0]) =>
    (await chain.entries(keys)).map(storedValue);
  const [own, listed] = await read(
    ledgerKey.instance(contract_id),
    ledgerKey.data(contract_id, toSymbol('ResList')),
  );
  const [pool, assets] = [poolOf(own), list(address)(listed)];
  if (!pool || !assets) return [];
  const reserves: ReserveUpdate[] = [];
  for (const asset of assets) {
    const keys = ['ResConfig', 'ResData'].map((name) =>
      ledgerKey.data(contract_id, toVariant(name, toAddress(asset))),
    );
    const [config, data] = await read(...keys);
    const parts = [configOf(config), dataOf(data)];
    if (parts.includes(undefined)) return [];
    reserves.push({ asset, ...parts[0], ...parts[1] });
  }
  return [{ pool: { ...pool, contract_id }, reserves }];
}

/** What the log has given may be newer than a seed, so a seed only fills in nulls. */
export async function applySeed({ pool, reserves }: Seed, db: Db): Promise<void> {
  const known = (row: object = {}): object =>
    Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  await db.pools.update(pool, { ...pool, ...known(await db.pools.get(pool)), seeded: true });
  for (const update of reserves) {
    const reserve = { ...update, contract_id: pool.contract_id };
    db.reserves.upsert({ ...reserve, ...known(await db.reserves.get(reserve)) });
  }
}
