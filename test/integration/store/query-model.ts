// Random queries, and their answers from plain arrays. It shares no code with the product.

import { column, table } from '@starwake/core';
import fc from 'fast-check';

export const things = table('things', {
  columns: {
    group: column.text(),
    id: column.integer(),
    note: column.text().nullable(),
    amount: column.amount().nullable(),
    text_amount: column.amount({ postgresType: 'text' }),
    price: column.decimal().nullable(),
    size: column.integer().nullable(),
    flag: column.boolean().nullable(),
    at: column.timestamp().nullable(),
  },
  primaryKey: ['group', 'id'],
  indexes: [['-price'], ['note']],
  relations: { peers: { table: 'things', on: { flag: 'flag', price: 'price' } } },
});

const texts = [
  '',
  'a',
  'A',
  'ab',
  'a b',
  'a%',
  'a_b',
  'a\\',
  "'?",
  'a|b',
  'é',
  '\ud7ff',
  '\ufffd',
  '😀',
  'a\u{10ffff}b',
  '\u{10ffff}',
];
const amounts = [
  0n,
  1n,
  -1n,
  9n,
  10n,
  -10n,
  2n ** 63n,
  2n ** 127n - 1n,
  2n ** 127n - 2n,
  -(2n ** 127n),
  2n ** 255n,
];
const prices = [
  '0',
  '1',
  '-1',
  '1.5',
  '-1.5',
  '-1.55',
  '0.5',
  '9.99',
  '10',
  '-10',
  `0.${'0'.repeat(29)}1`,
  `${2n ** 127n}.1`,
];
const times = [
  ...['0001-01-01T00:00:00Z', '1969-12-31T23:59:59.999Z', '2024-02-29T23:59:59Z', '2024-03-01T00:00:00Z'],
  // A Thursday, and the Sunday and Monday after it.
  ...[
    '2026-01-01T00:00:00Z',
    '2026-01-01T00:00:59Z',
    '2026-01-01T00:01:00Z',
    '2026-01-04T23:59:59Z',
    '2026-01-05T00:00:00Z',
  ],
  '9999-12-31T23:59:59.999Z',
].map((text) => new Date(text));

const pools = {
  group: texts,
  id: [0, 1, 2, 3, 4, 5, 6, 7],
  note: texts,
  amount: amounts,
  text_amount: amounts,
  price: prices,
  size: [0, 1, -3, 10, Number.MAX_SAFE_INTEGER],
  flag: [true, false],
  at: times,
};
const names = Object.keys(pools);
const numbers = ['amount', 'text_amount', 'price', 'size'];
const valueOf = (name) => fc.constantFrom(...pools[name]);
const cellOf = (name) => (things.columns[name].spec.nullable ? fc.option(valueOf(name)) : valueOf(name));

export const anyRows = fc.uniqueArray(
  fc.record(Object.fromEntries(names.map((name) => [name, cellOf(name)]))),
  {
    minLength: 70,
    maxLength: 70,
    selector: ({ group, id }) => `${group} ${id}`,
  },
);

const condition = fc.constantFrom(...names).chain((name) => {
  // A decimal may be written with spare zeros.
  const value =
    name === 'price' ? fc.oneof(valueOf(name), fc.constantFrom('1.50', '-0.0', '010')) : valueOf(name);
  const operators = [
    'eq',
    'ne',
    'gt',
    'gte',
    'lt',
    'lte',
    ...(pools[name] === texts ? ['starts_with', 'contains'] : []),
  ];
  return fc
    .oneof(
      { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...operators), value) },
      fc.tuple(fc.constant('in'), fc.array(value, { maxLength: 4 })),
      fc.tuple(fc.constant('null'), fc.boolean()),
    )
    .map(([operator, operand]) => ({ [name]: { [operator]: operand } }));
});

export const { filter: anyFilter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    condition,
    fc.record({ not: tie('filter') }),
    fc.record({ or: fc.array(tie('filter'), { maxLength: 3 }) }),
    fc.record({ and: fc.array(tie('filter'), { maxLength: 2 }) }),
  ),
}));

const orderOf = (choices: string[]) =>
  fc
    .shuffledSubarray(choices, { maxLength: Math.min(3, choices.length) })
    .chain((chosen) => fc.tuple(...chosen.map((name) => fc.constantFrom(name, `-${name}`))));

export const anyOrder = orderOf(names);

const measures = [
  'count',
  ...names.flatMap((name) => [`count:${name}`, `count_distinct:${name}`]),
  ...names.filter((name) => name !== 'flag').flatMap((name) => [`min:${name}`, `max:${name}`]),
];

export const anyAggregate = fc
  .tuple(
    fc.shuffledSubarray(names, { maxLength: 2 }),
    fc.constantFrom([], ...['minute', 'hour', 'day', 'week', 'month'].map((unit) => [`at:${unit}`])),
    fc.shuffledSubarray(measures, { maxLength: 4 }),
    fc.shuffledSubarray(
      numbers.flatMap((name) => [`sum:${name}`, `avg:${name}`]),
      { minLength: 2, maxLength: 4 },
    ),
  )
  .chain(([columns, bucket, some, sums]) => {
    const groups = [...bucket, ...columns.filter((name) => name !== 'at' || bucket.length === 0)];
    const outputs = [
      ...groups.map((term) => term.split(':')[0]),
      ...[...some, ...sums].map((term) => term.replace(':', '_')),
    ];
    return orderOf(outputs).map((order) => ({ groups, measures: [...some, ...sums], order }));
  });

const PLACES = 60;
const isDecimal = (name) => name.startsWith('avg_') || /^(sum_|min_|max_)?price$/.test(name);

function units(value) {
  const [whole, fraction = ''] = String(value).split('.');
  return BigInt(whole + fraction.padEnd(PLACES, '0'));
}

function spell(number: bigint) {
  const digits = String(number < 0n ? -number : number).padStart(PLACES + 1, '0');
  return (
    (number < 0n ? '-' : '') + `${digits.slice(0, -PLACES)}.${digits.slice(-PLACES)}`.replace(/\.?0*$/, '')
  );
}

function compare(name, a, b) {
  if (isDecimal(name)) [a, b] = [units(a), units(b)];
  else if (typeof a === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  return a < b ? -1 : a > b ? 1 : 0;
}

function matches(row, filter): boolean {
  const [[name, part]] = Object.entries(filter);
  if (name === 'not') return !matches(row, part);
  if (name === 'or') return part.some((each) => matches(row, each));
  if (name === 'and') return part.every((each) => matches(row, each));
  const [[operator, operand]] = Object.entries(part);
  const value = row[name];
  if (operator === 'null') return (value === null) === operand;
  if (value === null) return operator === 'ne';
  if (operator === 'in') return operand.some((each) => compare(name, value, each) === 0);
  if (operator === 'starts_with') return value.startsWith(operand);
  if (operator === 'contains') return value.includes(operand);
  const sign = compare(name, value, operand);
  return { eq: sign === 0, ne: sign !== 0, gt: sign > 0, gte: sign >= 0, lt: sign < 0, lte: sign <= 0 }[
    operator
  ]!;
}

function sortedBy(rows, terms: string[]) {
  return rows.toSorted((a, b) => {
    for (const term of terms) {
      const name = term.replace('-', '');
      const nulls = Number(a[name] === null) - Number(b[name] === null);
      const sign =
        nulls || (a[name] === null ? 0 : compare(name, a[name], b[name]) * (term === name ? 1 : -1));
      if (sign) return sign;
    }
    return 0;
  });
}

export function listed(rows, filter, order: string[]) {
  const sign = order.at(-1)?.startsWith('-') ? '-' : '';
  return sortedBy(
    rows.filter((row) => matches(row, filter)),
    [...order, `${sign}group`, `${sign}id`],
  );
}

function startOf(time: Date, unit: string) {
  const start = new Date(time);
  start.setUTCSeconds(0, 0);
  if (unit !== 'minute') start.setUTCMinutes(0);
  if (unit !== 'minute' && unit !== 'hour') start.setUTCHours(0);
  if (unit === 'week') start.setUTCDate(start.getUTCDate() - ((start.getUTCDay() + 6) % 7));
  if (unit === 'month') start.setUTCDate(1);
  return start;
}

function measured(rows, term: string) {
  const [measure, name] = term.split(':');
  const values = name ? sortedBy(rows, [name]).flatMap((row) => row[name] ?? []) : rows;
  if (measure === 'count') return values.length;
  if (measure === 'count_distinct') return new Set(values).size;
  if (measure === 'min' || measure === 'max') return values.at(measure === 'min' ? 0 : -1) ?? null;
  const sum = values.reduce((total, value) => total + units(value), 0n);
  if (measure === 'sum') return name === 'price' ? spell(sum) : BigInt(spell(sum));
  if (values.length === 0) return null;
  const step = 10n ** BigInt(PLACES - 18 - (spell(sum).split('.')[1]?.length ?? 0));
  const divisor = step * BigInt(values.length);
  return spell(((sum + (sum < 0n ? -divisor : divisor) / 2n) / divisor) * step);
}

export function aggregated(rows, filter, { groups, measures, order }) {
  const found = new Map(groups.length === 0 ? [['', { key: {}, members: [] }]] : []);
  const terms = groups.map((term) => term.split(':'));
  for (const row of rows.filter((each) => matches(each, filter))) {
    const key = terms.map(([name, unit]) => [name, unit && row[name] ? startOf(row[name], unit) : row[name]]);
    const id = key
      .map(([, value]) => (value instanceof Date ? value.getTime() : `${typeof value} ${value}`))
      .join('\0');
    if (!found.has(id)) found.set(id, { key: Object.fromEntries(key), members: [] });
    found.get(id)!.members.push(row);
  }
  const data = [...found.values()].map(({ key, members }) => ({
    ...key,
    ...Object.fromEntries(measures.map((term) => [term.replace(':', '_'), measured(members, term)])),
  }));
  return sortedBy(data, [...order, ...terms.map(([name]) => name)]);
}
