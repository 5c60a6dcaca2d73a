import type { Price } from './tables.js';

const SIGNIFICANT_DIGITS = 18;

/** Orders prices exactly. Equal ones go by size, so that the order of merging never shows. */
export function isBelow([a, b]: Price, [otherA, otherB]: Price): boolean {
  const difference = BigInt(b) * BigInt(otherA) - BigInt(otherB) * BigInt(a);
  return difference === 0n ? BigInt(a) < BigInt(otherA) : difference < 0n;
}

/** A positive fraction in plain decimal, cut off after 18 significant digits or at the point, whichever is later. */
export function decimalOf(numerator: bigint, denominator: bigint): string {
  let places = Math.max(0, SIGNIFICANT_DIGITS - 1 + String(denominator).length - String(numerator).length);
  const scaled = (): string => String((numerator * 10n ** BigInt(places)) / denominator);
  if (scaled().length < SIGNIFICANT_DIGITS) places++;
  const digits = scaled().padStart(places + 1, '0');
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return digits.slice(0, point) + (fraction && `.${fraction}`);
}
