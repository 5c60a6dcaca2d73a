/** An i128 has 39 digits, so a claim of more decimals than this describes no real token. */
const MAX_DECIMALS = 38;

export function usableDecimals(decimals: number | null | undefined): number | undefined {
  return typeof decimals === 'number' && decimals >= 0 && decimals <= MAX_DECIMALS ? decimals : undefined;
}

/** Moves the point of a decimal string to the left, and groups its digits. Nothing is rounded. */
export function formatAmount(amount: string, decimals = 0): string {
  const sign = amount.startsWith('-') ? '-' : '';
  const [whole = '', rest = ''] = amount.slice(sign.length).split('.');
  const digits = whole.padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  const fraction = (digits.slice(point) + rest).replace(/0+$/, '');
  return sign + BigInt(digits.slice(0, point)).toLocaleString('en-US') + (fraction && `.${fraction}`);
}

/** Cuts a decimal string's fraction after six significant digits. */
export function formatPrice(price: string): string {
  const [whole = '0', fraction = ''] = price.split('.');
  const kept = /^-?0$/.test(whole) ? fraction.search(/[1-9]/) + 6 : Math.max(0, 6 - whole.length);
  return formatAmount(whole + fraction.slice(0, kept), Math.min(kept, fraction.length));
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** In UTC, as the API gives it. */
export function formatTime(time: string): string {
  return time.slice(0, 19).replace('T', ' ');
}

/** The time of day, with the date unless that is today. */
export function formatClock(time: string): string {
  return formatTime(time).slice(time.startsWith(new Date().toISOString().slice(0, 10)) ? 11 : 0);
}

export function abridge(text: string, head = 4, tail = 4): string {
  return text.length > head + tail + 1 ? `${text.slice(0, head)}…${text.slice(text.length - tail)}` : text;
}
