import type { Schema } from './schema.js';

type Accepts = (schema: Schema, value: unknown) => boolean;

const strkeyFormats = new Set(['contract', 'account', 'address']);

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function parseBoolean(text: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : undefined;
}

/** Whether a value is of the kind that a schema describes, whatever else may be wrong with it. */
export function hasTypeOf(schema: Schema, value: unknown): boolean {
  if (schema.enum) return false;
  if (schema.type === 'array') return Array.isArray(value);
  if (schema.type === 'object') return isPlainObject(value);
  return typeof value === (schema.type === 'integer' ? 'number' : schema.type);
}

/** Drops the separators of `63,092,982`. Uneven groups stay, since they may be a list or a fraction. */
function withoutGrouping(text: string): string {
  return /^-?\d{1,3}([,_'\s]\d{3})+$/.test(text) ? text.replace(/[^\d-]/g, '') : text;
}

function parseNumber(text: string): number | undefined {
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The text stays as it is, and the check that follows reports it.
    return undefined;
  }
}

export function splitList(text: string, items: Schema = {}): string[] {
  const isUrl = [items, ...(items.anyOf ?? [])].some((choice) => choice.format === 'url');
  // A URL may hold commas of its own.
  const urlSeparator = /[,\s]+(?=https?:\/\/|$)/i;
  const separator = isUrl ? urlSeparator : strkeyFormats.has(items.format ?? '') ? /[,;\s]/ : /[,\n]/;
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function fromText(given: string, schema: Schema): unknown {
  const text = given.trim();
  const choice = schema.enum?.find((candidate) => String(candidate).toLowerCase() === text.toLowerCase());
  if (choice !== undefined) return schema.enum?.includes(text) ? text : choice;
  switch (schema.type) {
    case 'boolean':
      return parseBoolean(text) ?? text;
    case 'integer':
      return parseNumber(withoutGrouping(text)) ?? text;
    case 'number':
      return parseNumber(text) ?? text;
    case 'object':
      return parseJson(text) ?? text;
    case 'array':
      return /^[[{]/.test(text) ? (parseJson(text) ?? text) : splitList(text, schema.items);
    case 'string':
      if (strkeyFormats.has(schema.format ?? '')) return text.toUpperCase();
      if (schema.format === 'amount') return withoutGrouping(text);
      return schema.secret ? given : text;
    default:
      return given;
  }
}

function fromScalar(value: unknown, schema: Schema): unknown {
  if (typeof value === 'string') return fromText(value, schema);
  // Beyond the safe range a number has already lost digits, so it is left to be refused.
  if (typeof value !== 'bigint' && !Number.isSafeInteger(value)) return value;
  return schema.type ? fromText(String(value), schema) : value;
}

/** YAML gives null for `key:`, and `process.env.X ?? ''` gives nothing for a list or a number. */
function isUnset(value: unknown, schema: Schema): boolean {
  const choices = [schema, ...(schema.anyOf ?? [])];
  if (value === null)
    return !choices.some(({ type, enum: values }) => type === 'null' || values?.includes(null));
  const isFreeText = schema.type === 'string' && !schema.format && !schema.enum;
  return value === undefined || (typeof value === 'string' && value.trim() === '' && !isFreeText);
}

function tidyObject(value: Record<string, unknown>, schema: Schema, accepts: Accepts): object {
  const properties = new Map(Object.entries(schema.properties ?? {}));
  const other = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
  const entries = [...new Set([...Object.keys(value), ...properties.keys()])].flatMap((key) => {
    const member = properties.get(key) ?? other;
    if (!member) return value[key] === undefined ? [] : [[key, value[key]]];
    const given = isUnset(value[key], member) ? member.default : value[key];
    return given === undefined ? [] : [[key, tidy(given, member, accepts)]];
  });
  return Object.fromEntries(entries) as object;
}

function tidyChoice(value: unknown, choices: readonly Schema[], accepts: Accepts): unknown {
  const readings = choices.map((schema) => ({ schema, value: tidy(value, schema, accepts) }));
  const valid = readings.filter((reading) => accepts(reading.schema, reading.value));
  const best =
    valid.find((reading) => reading.value === value) ??
    valid[0] ??
    readings.find((reading) => hasTypeOf(reading.schema, reading.value));
  return best ? best.value : value;
}

/**
 * Reads a value as people type it, and fills in defaults. It copies what it changes and keeps functions,
 * neither of which ajv's own coercion does. What it cannot read, it leaves for the check to report.
 */
export function tidy(given: unknown, schema: Schema, accepts: Accepts): unknown {
  if (schema.anyOf) return tidyChoice(given, schema.anyOf, accepts);
  const isWrappedChoice = schema.enum && Array.isArray(given) && given.length === 1;
  const value = fromScalar(isWrappedChoice ? given[0] : given, schema);
  if (Array.isArray(value)) return value.map((item) => tidy(item, schema.items ?? {}, accepts));
  return isPlainObject(value) ? tidyObject(value, schema, accepts) : value;
}
