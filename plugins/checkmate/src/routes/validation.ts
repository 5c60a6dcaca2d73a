import { HttpError } from '@starwake/core';
import { StrKey } from '@stellar/stellar-sdk';
import { statuses, transactionTypes } from '../tables.js';

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d):([0-5]\d|60)(\.\d+)?(Z|[+ -]\d\d:\d\d))?$/i;
const FIRST_TIME = Date.parse('0001-01-01T00:00:00Z');
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');

/** An RFC 3339 timestamp, or a day in UTC at the given time. Undefined for anything else. */
function parseDate(text: string, timeOfDay: string): Date | undefined {
  const [, day = '', minute, second, fraction = '', zone = ''] = DATE_TIME.exec(text) ?? [];
  // Date moves 30 February into March rather than refuse it.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  // The `+` of an offset arrives as a space unless the client escaped it.
  const offset = zone.replace(' ', '+').toUpperCase();
  const clock = minute ? `${minute}:${second === '60' ? '59' : second}${fraction}${offset}` : timeOfDay;
  const time = Date.parse(`${day}T${clock}`);
  return Number.isNaN(time) ? undefined : new Date(Math.min(Math.max(time, FIRST_TIME), LAST_TIME));
}

interface Rule<Value> {
  /** Completes "must be …". */
  readonly expected: string | ((text: string) => string);
  parse(text: string): Value | undefined;
}

function whole(expected: string, minimum: bigint, maximum: bigint): Rule<bigint> {
  const fits = (value: bigint): boolean => value >= minimum && value <= maximum;
  return {
    expected,
    parse: (text) => (/^\d{1,40}$/.test(text) && fits(BigInt(text)) ? BigInt(text) : undefined),
  };
}

function textThat(expected: Rule<string>['expected'], test: (text: string) => boolean): Rule<string> {
  return { expected, parse: (text) => (test(text) ? text : undefined) };
}

function choice<const Value extends string>(
  values: readonly Value[],
  spellings: Record<string, NoInfer<Value>> = {},
): Rule<Value> {
  const known = new Map([...values.map((value) => [value, value] as const), ...Object.entries(spellings)]);
  return { expected: `one of ${values.join(', ')}`, parse: (text) => known.get(text.toLowerCase()) };
}

function date(timeOfDay: string): Rule<Date> {
  return { expected: 'an RFC 3339 timestamp or YYYY-MM-DD', parse: (text) => parseDate(text, timeOfDay) };
}

function addressFault(text: string): string {
  if (text.length !== 56) return `a Stellar address of 56 characters, not ${text.length}`;
  if (text !== text.toUpperCase()) return 'a Stellar address in upper case';
  if (!/^[GC]/.test(text)) return 'an account (G) or contract (C) address';
  return 'a Stellar address with a valid checksum (a character is mistyped)';
}

const address = textThat(
  addressFault,
  (text) => StrKey.isValidEd25519PublicKey(text) || StrKey.isValidContract(text),
);
const amount = whole(
  'a positive whole number of stroops, with no sign or decimal point',
  1n,
  2n ** 127n - 1n,
);
const token = textThat(
  'a symbol (letters, digits, ":", "-" and "_") or a contract address with a valid checksum',
  // Text that is as long as an address is meant as one.
  (text) => (/^[a-z\d]{50,}$/i.test(text) ? StrKey.isValidContract(text) : /^[\w:-]{1,128}$/.test(text)),
);
const [dayStart, dayEnd] = [date('00:00:00Z'), date('23:59:59.999Z')];
const type = choice(transactionTypes, { deposits: 'deposit', payouts: 'payout', fees: 'fee' });
const order = choice(['asc', 'desc'], { ascending: 'asc', descending: 'desc' });

const rules = {
  player_address: address,
  player: address,
  address,
  match_id: whole('an unsigned 64-bit integer', 0n, 2n ** 64n - 1n),
  status: choice(statuses),
  limit: whole('between 1 and 1000', 1n, 1000n),
  offset: whole('a whole number that is not negative, of at most 15 digits', 0n, 10n ** 15n - 1n),
  amount,
  stake_amount: amount,
  game_id: textThat('1 to 64 characters of A-Z, a-z, 0-9, "-" and "_"', (text) => /^[\w-]{1,64}$/.test(text)),
  token,
  token_address: token,
  from_date: dayStart,
  to_date: dayEnd,
  start_date: dayStart,
  end_date: dayEnd,
  type,
  tx_type: type,
  sort_by: choice(['timestamp', 'amount', 'match_id', 'type'], {
    date: 'timestamp',
    time: 'timestamp',
    match: 'match_id',
    tx_type: 'type',
  }),
  sort_order: order,
  order,
};

type Field = keyof typeof rules;
type Parsed<F extends Field> = NonNullable<ReturnType<(typeof rules)[F]['parse']>>;

function refuse(field: string, expected: string, text: string): never {
  const short = text.length > 80 ? `${text.slice(0, 77)}...` : text;
  const quoted = /^-?[\d.]+$/.test(text) ? short : JSON.stringify(short);
  const got = /S[A-Z2-7]{55}/.test(text) ? 'a secret key, which should never be sent anywhere' : quoted;
  throw new HttpError(400, 'bad_request', `invalid ${field}: must be ${expected}, got ${got}`);
}

/** A field's value, or a 400 that names the field. */
export function parse<F extends Field>(field: F, text: string): Parsed<F>;
export function parse<F extends Field>(field: F, text: string | undefined): Parsed<F> | undefined;
export function parse(field: Field, text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const { expected, parse: read }: Rule<unknown> = rules[field];
  return read(text) ?? refuse(field, typeof expected === 'string' ? expected : expected(text), text);
}

/** The Checkmate API ignores a parameter that it does not know. A known one is applied or refused. */
export function isUnknown(name: string): boolean {
  return !Object.hasOwn(rules, name) && name !== 'contract_id';
}

/** Holds every known field to its rule, so that each fault has the Checkmate API's wording. */
export function checkQuery(query: URLSearchParams): void {
  const given = new Map<string, string>();
  for (const [name, padded] of query) {
    const text = padded.trim();
    if (!text || !Object.hasOwn(rules, name)) continue;
    parse(name as Field, text);
    given.set(name, text);
  }
  for (const [from, to] of [
    ['from_date', 'to_date'],
    ['start_date', 'end_date'],
  ] as const) {
    const [start, end] = [parse(from, given.get(from)), parse(to, given.get(to))];
    if (start && end && start > end) refuse(from, `no later than ${to}`, given.get(from) ?? '');
  }
}
