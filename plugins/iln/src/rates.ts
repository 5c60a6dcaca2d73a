const BASIS_POINTS = 10_000n;

/** What the funders earn, and the freelancer forgoes, at a rate in basis points. It rounds down. */
export function discountOf(amount: bigint, rate: number): bigint {
  return (amount * BigInt(rate)) / BASIS_POINTS;
}

/** The rate that a score earns under the contract's bonus tier. All rates are in basis points. */
export function effectiveRate(
  baseRate: number,
  score: number,
  tier: { highRepThreshold: number; bonusBps: number; minDiscountRateBps: number },
): number {
  if (score < tier.highRepThreshold) return baseRate;
  return Math.max(baseRate - tier.bonusBps, tier.minDiscountRateBps);
}
