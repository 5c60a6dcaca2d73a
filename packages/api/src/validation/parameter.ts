import type { Schema } from '@starwake/core';
import { compileCheck } from './check.js';
import { InvalidInput } from './invalid-input.js';
import { parseJson } from './plain-json.js';

/** A value as it stands in the URL, under the name that the client used. */
export type Given = readonly [name: string, text: string];

/** Gives a parameter's checked value, or its default when it is absent. */
export type ParameterReader = (given: readonly Given[]) => unknown;

const booleans = new Map([
  ['true', true],
  ['1', true],
  ['yes', true],
  ['false', false],
  ['0', false],
  ['no', false],
]);

export function parameterReader(place: 'path' | 'query', schema: Schema): ParameterReader {
  const check = compileCheck(schema);
  return (given) => {
    const present = given.filter(([, text]) => text.trim());
    const name = present[0]?.[0];
    if (name === undefined) return structuredClone(schema.default);

    const refuse = (problem: string, value: unknown): never => {
      throw new InvalidInput({ in: place, name, value: schema.secret ? undefined : value }, problem);
    };
    const texts = [...new Set(present.map(([, text]) => text.trim()))];
    const [text = ''] = texts;
    if (texts.some((each) => each.includes('\0'))) refuse('must not contain a NUL character', undefined);
    if (texts.length > 1 && schema.type !== 'array') refuse('must be given only once', texts);

    const value =
      schema.type === 'object' ? parseJson({ in: place, name, value: text }) : convert(texts, schema);
    if ([value].flat().some(isUnsafe)) refuse(`must be at most ${Number.MAX_SAFE_INTEGER} in size`, text);
    check({ in: place, name, value });
    return value;
  };
}

function convert(texts: readonly string[], schema: Schema): unknown {
  if (schema.type !== 'array') return coerce(texts[0] ?? '', schema);
  return texts
    .flatMap((text) => text.split(','))
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => coerce(item, schema.items ?? {}));
}

/** Text that does not spell the schema's type stays text, for the check to refuse. */
function coerce(text: string, schema: Schema): unknown {
  if (schema.anyOf) {
    return schema.anyOf.map((member) => coerce(text, member)).find((value) => value !== text) ?? text;
  }
  if (schema.enum) return schema.enum.find((choice) => String(choice) === text) ?? text;
  if (schema.type === 'boolean') return booleans.get(text.toLowerCase()) ?? text;
  if (schema.type === 'integer' || schema.type === 'number') {
    const spelling = schema.type === 'integer' ? /^[+-]?\d+$/ : /^[+-]?\d*\.?\d+$/;
    return spelling.test(text) ? clamp(Number(text), schema) : text;
  }
  if (schema.format === 'hash') return text.toLowerCase();
  // The `+` of an offset arrives as a space unless the client escaped it.
  if (schema.format === 'date-time') return text.replace(/ (?=\d\d:\d\d$)/, '+');
  return text;
}

function clamp(value: number, { clamp, minimum = -Infinity, maximum = Infinity }: Schema): number {
  return clamp ? Math.min(Math.max(value, Number(minimum)), Number(maximum)) : value;
}

function isUnsafe(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
