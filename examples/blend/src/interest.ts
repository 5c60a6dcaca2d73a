// Interest has no event. This accrues it as a pool does, with the same rounding.

import type { Pool, Reserve, ReserveConfig } from './tables.js';

/** Factors and yearly rates have 7 decimals. */
export const PLACES = 7;
const ONE = 10n ** 7n;
const STEEP_FROM = 9_500_000n;
const YEAR = 31_536_000n;

const ceil = (dividend: bigint, divisor: bigint): bigint => (dividend + divisor - 1n) / divisor;

export interface Rates {
  /** Tokens for each share, over `scale`. */
  readonly b_rate: bigint;
  readonly d_rate: bigint;
  readonly scale: bigint;
  /** These held from the pool's last write on. */
  readonly utilization: bigint;
  readonly borrowRate: bigint;
  readonly supplyRate: bigint;
}

export const supplied = (shares: bigint, { b_rate, scale }: Pick<Rates, 'b_rate' | 'scale'>): bigint =>
  (shares * b_rate) / scale;
export const owed = (shares: bigint, { d_rate, scale }: Pick<Rates, 'd_rate' | 'scale'>): bigint =>
  ceil(shares * d_rate, scale);

function borrowRateOf(
  config: ReserveConfig,
  utilization: bigint,
  modified: (rate: bigint) => bigint,
): bigint {
  const [target, base] = [BigInt(config.util), BigInt(config.r_base)];
  const [one, two] = [BigInt(config.r_one), BigInt(config.r_two)];
  const along = (from: bigint, to: bigint, slope: bigint): bigint =>
    ceil(ceil((utilization - from) * ONE, to - from) * slope, ONE);
  if (utilization <= target) return modified(base + (target > 0n ? along(0n, target, one) : 0n));
  if (utilization <= STEEP_FROM) return modified(base + one + along(target, STEEP_FROM, two));
  return modified(base + one + two) + along(STEEP_FROM, ONE, BigInt(config.r_three));
}

/** A reserve's rates at a time, or at its last write if that is later. Undefined until all of its storage is known. */
export function accrue(
  { version, backstop_rate }: Pick<Pool, 'version' | 'backstop_rate'>,
  reserve: Reserve,
  at: Date,
): Rates | undefined {
  const { config, b_rate, d_rate, b_supply, d_supply, ir_mod, accrued_at } = reserve;
  if (!config || !accrued_at || backstop_rate === null || ir_mod === null) return undefined;
  if (b_rate === null || d_rate === null || b_supply === null || d_supply === null) return undefined;
  const [scale, modifierScale] = version === 1 ? [10n ** 9n, 10n ** 9n] : [10n ** 12n, ONE];
  const [supply, debt] = [supplied(b_supply, { b_rate, scale }), owed(d_supply, { d_rate, scale })];
  const utilization = supply > 0n ? ceil(debt * ONE, supply) : 0n;
  const borrowRate = borrowRateOf(config, utilization, (rate) => ceil(rate * ir_mod, modifierScale));
  const supplyRate = (borrowRate * utilization * (ONE - BigInt(backstop_rate))) / ONE ** 2n;
  const stored = { b_rate, d_rate, scale, utilization, borrowRate, supplyRate };

  const seconds = BigInt(Math.floor((at.getTime() - accrued_at.getTime()) / 1000));
  if (seconds <= 0n || utilization === 0n) return stored;
  const grown = ceil(d_rate * (scale + ceil(((seconds * scale) / YEAR) * borrowRate, ONE)), scale);
  const interest = owed(d_supply, { d_rate: grown, scale }) - debt;
  const forSuppliers = interest - (interest * BigInt(backstop_rate)) / ONE;
  return { ...stored, d_rate: grown, b_rate: ((supply + forSuppliers) * scale) / b_supply };
}
