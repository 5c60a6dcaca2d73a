import type { Schema } from '@starwake/core';
import fc from 'fast-check';

export interface Operation {
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

/** Real values by format, or by the name of a parameter, so that requests get past validation too. */
export type Samples = Record<string, unknown[]>;

const numbers = [0, -1, 1, 2, 1.5, 1000, 1201, 2 ** 31, 2 ** 32, 2 ** 53 - 1, -(2 ** 53) + 1, 2 ** 63, 1e308];
const texts = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '%',
    '?',
    '\\?',
    ':value',
    '$1',
    "'",
    '"',
    '\\',
    "' or 1=1 --",
    '<b>',
    '\r\nX: 1',
  ],
  ...['é😀', '\u202e', '\ufffd', '__proto__', 'constructor', 'toString', 'null', 'true', 'NaN', '-0', '1e9'],
  ...['[', '{}', '[]', '{"a":"\\u0000"}', '"\\ud800"', '[1e999]', '['.repeat(500), 'x'.repeat(3000), ',,,'],
  ...['9'.repeat(78), '9'.repeat(400), `${'9'.repeat(19)}-${'9'.repeat(10)}`, '0000-01-01', '9999-12-31'],
  ...['0000-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59', '2026-02-30T00:00:00Z', '0001-01-01T00:00:00Z'],
];

const oddText = fc.oneof(fc.constantFrom(...texts), fc.string({ unit: 'grapheme' }));
const scalar = fc.oneof(oddText, fc.constantFrom(...numbers));
const cursor = fc
  .array(fc.oneof(scalar, fc.constant('%00')), { minLength: 1, maxLength: 4 })
  .map((parts) => Buffer.from(parts.join('|')).toString('base64url'));
const junk = fc.oneof({ weight: 6, arbitrary: scalar }, cursor, fc.jsonValue({ maxDepth: 2 }));

function plausible(name: string, schema: Schema, samples: Samples): fc.Arbitrary<unknown> {
  const known = schema.enum ?? samples[schema.format ?? ''] ?? samples[name];
  if (known) return fc.constantFrom(...known);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((member) => plausible(name, member, samples)));
  if (schema.items) return fc.array(valueOf(name, schema.items, samples), { maxLength: 3 });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, each]) => [key, valueOf(key, each, samples)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: [...(schema.required ?? [])] });
  }
  if (schema.type === 'integer' || schema.type === 'number') return fc.constantFrom(...numbers);
  if (schema.type === 'boolean') return fc.boolean();
  return ['after', 'cursor'].includes(name) ? cursor : junk;
}

function valueOf(name: string, schema: Schema, samples: Samples): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 3, arbitrary: plausible(name, schema, samples) }, junk);
}

function inUrl(value: unknown): string {
  const isRecord = typeof value === 'object' && !Array.isArray(value);
  const isText = (item: unknown) => typeof item === 'string';
  const items = isRecord ? [value] : [value].flat();
  return encodeURIComponent(items.map((item) => (isText(item) ? item : JSON.stringify(item))).join());
}

/** Requests to one operation of an OpenAPI document, in which each part may be right, odd or malformed. */
export function badRequests(path: string, { parameters, requestBody }: Operation, samples: Samples) {
  const encoded = ({ name, schema }: Operation['parameters'][number]) =>
    fc.oneof({ weight: 20, arbitrary: valueOf(name, schema, samples).map(inUrl) }, fc.constant('%ff%'));
  const pair = (parameter: Operation['parameters'][number], operators = ['']) =>
    fc
      .tuple(fc.constantFrom(...operators), encoded(parameter))
      .map(([op, text]) => `${parameter.name}${op}=${text}`);
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const operators = path.includes('/tables/') ? ['', '', '', '.gt', '.lte', '.ne', '.in', '.null'] : [''];
  const unknown = fc.tuple(junk, junk).map((parts) => parts.map(inUrl).join('='));
  const body = requestBody && valueOf('body', Object.values(requestBody.content)[0].schema, samples);
  return fc
    .record({
      segments: fc.tuple(...parameters.filter((parameter) => parameter.in === 'path').map(encoded)),
      required: fc.tuple(...query.filter(({ required }) => required).map((each) => pair(each))),
      others: fc.array(fc.oneof(unknown, ...query.map((each) => pair(each, operators))), { maxLength: 2 }),
      body: body
        ? fc.oneof({ weight: 5, arbitrary: body.map((value) => JSON.stringify(value)) }, oddText)
        : fc.constant(undefined),
    })
    .map(({ segments, required, others, body }) => {
      let next = 0;
      return {
        url: `${path.replace(/{\w+}/g, () => segments[next++])}?${[...required, ...others].join('&')}`,
        body,
      };
    });
}
