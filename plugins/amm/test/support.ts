import amm from '@starwake/plugin-amm';
import liquidity from '@starwake/plugin-liquidity';
import nft from '@starwake/plugin-nft';
import pools from '@starwake/plugin-pools';
import { account, contract, dex, type Harness } from '@starwake/testing';
import { expect } from 'vitest';

export { amm, liquidity, pools };

export const { factories, struct, tuple, venues } = dex;
export const plugins = [amm, liquidity, nft];
export const { swaps, candles } = amm.tables;
export const { liquidityEvents } = liquidity.tables;
export const { nftEvents } = nft.tables;

export const [alice, bob] = [account('alice'), account('bob')];
export const [x, y, z] = [contract('x'), contract('y'), contract('z')];

export function poolOf(label: string, tokens: readonly [string, string] = [x, y]) {
  return { id: contract(label), tokens };
}

export async function expectSameAfterOfflineRebuild(harness: Harness, others: string[] = []) {
  const before = await harness.snapshot();
  await harness.restart({ chainReads: false });
  const names = (await harness.status()).plugins.map(({ name }) => name);
  for (const name of ['pools', 'amm', 'liquidity', 'nft', ...others])
    if (names.includes(name)) await harness.rebuild(name);
  expect(await harness.snapshot()).toEqual(before);
  for (const plugin of (await harness.status()).plugins) {
    expect(plugin.state).toBe('live');
    expect(plugin.generation).toBeGreaterThan(1);
  }
}
