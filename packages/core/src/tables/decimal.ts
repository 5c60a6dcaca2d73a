// Decimal numbers as text, with exact arithmetic. An amount's text is such a number too.

const DECIMAL = /^(-?)(\d+)(?:\.(\d+))?$/;

/** How many more places an average has than its sum. */
export const AVERAGE_PLACES = 18;

/** The number `units / 10^places`. */
export interface Scaled {
  readonly units: bigint;
  readonly places: number;
}

/** The one spelling of a number, with no zero that can be left out. Undefined for other text. */
export function normalDecimal(text: string): string | undefined {
  const [, sign, whole, fraction = ''] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  let end = fraction.length;
  while (fraction[end - 1] === '0') end--;
  const digits = whole.replace(/^0+(?=\d)/, '') + (end > 0 ? `.${fraction.slice(0, end)}` : '');
  return digits === '0' ? digits : sign + digits;
}

export function toScaled(text: string): Scaled {
  const [whole, fraction = ''] = text.split('.');
  return { units: BigInt(whole + fraction), places: fraction.length };
}

export function fromScaled({ units, places }: Scaled): string {
  const digits = (units < 0n ? -units : units).toString().padStart(places + 1, '0');
  const point = digits.length - places;
  return normalDecimal(`${units < 0n ? '-' : ''}${digits.slice(0, point)}.${digits.slice(point)}0`) as string;
}

/** A whole number of small units, as the value of a decimal column: `toDecimal(25n, 2)` is `'0.25'`. */
export function toDecimal(units: bigint, places: number): string {
  return fromScaled({ units, places });
}

function unitsAt(places: number, number: Scaled): bigint {
  return places === number.places ? number.units : number.units * 10n ** BigInt(places - number.places);
}

export function addScaled(a: Scaled, b: Scaled): Scaled {
  const places = Math.max(a.places, b.places);
  return { units: unitsAt(places, a) + unitsAt(places, b), places };
}

export function compareDecimals(a: string, b: string): number {
  const { units, places } = toScaled(b);
  return Math.sign(Number(addScaled(toScaled(a), { units: -units, places }).units));
}

/** Rounded half away from zero. */
export function averageOf(sum: string, count: bigint): string {
  const total = toScaled(sum);
  const places = total.places + AVERAGE_PLACES;
  const tenths = unitsAt(places + 1, total) / count;
  return fromScaled({ units: (tenths + (tenths < 0n ? -5n : 5n)) / 10n, places });
}
