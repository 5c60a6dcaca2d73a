import { HttpError, type Schema } from '@starwake/core';
import { createAjv, formats, type InvalidField, messageOf } from '@starwake/core/internal';
import type { ErrorObject } from 'ajv';

/** A 400 that names a field: `invalid limit: must be between 1 and 1000, got 5000`. */
export class InvalidInput extends HttpError {
  constructor(
    readonly field: InvalidField,
    problem: string,
  ) {
    const got = field.value === undefined ? '' : `, got ${show(field.value)}`;
    super(400, 'bad_request', `invalid ${shorten(field.name)}: ${problem}${got}`);
  }
}

export function invalidQuery(name: string, value: unknown, problem: string): InvalidInput {
  return new InvalidInput({ in: 'query', name, value }, problem);
}

export function shorten(text: string): string {
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

function show(value: unknown): string {
  if (typeof value === 'string' && /^-?[\d.]+$/.test(value)) return shorten(value);
  const text = JSON.stringify(value);
  return /S[A-Z2-7]{55}/.test(text) ? 'a secret key, which should never be sent anywhere' : shorten(text);
}

/** Throws an `InvalidInput` unless the field's value fits. It fills in the defaults inside objects. */
type Check = (field: InvalidField) => void;

const ajv = createAjv({ useDefaults: true, verbose: true, ownProperties: true });

const typeNames: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
};

export function compileCheck(schema: Schema): Check {
  // Ajv refuses a default at the root, where it could not apply it.
  const validate = ajv.compile({ ...schema, default: undefined });
  return (field) => {
    // The last error is the outermost, such as an `anyOf` after each of its members.
    const error = validate(field.value) ? undefined : validate.errors?.at(-1);
    if (error) throw explain(error, field);
  };
}

function explain(error: ErrorObject, field: InvalidField): InvalidInput {
  const schema = error.parentSchema as Schema;
  const { missingProperty, additionalProperty } = error.params as Record<string, string | undefined>;
  const property = missingProperty ?? additionalProperty;
  const path = [...error.instancePath.split('/').slice(1), ...(property === undefined ? [] : [property])];
  const name = (field.in === 'body' && path.join('.')) || field.name;
  const value = property !== undefined || schema.secret ? undefined : error.data;
  return new InvalidInput({ in: field.in, name, value }, problemOf(error, schema));
}

function problemOf({ keyword, message, data }: ErrorObject, schema: Schema): string {
  switch (keyword) {
    case 'required':
      return 'is required';
    case 'additionalProperties':
      return `is not known; the fields are ${Object.keys(schema.properties ?? {}).join(', ')}`;
    case 'format':
      return `must be ${expected(schema)}${addressHint(schema, String(data))}`;
    case 'type':
    case 'enum':
    case 'anyOf':
      return `must be ${expected(schema)}`;
    case 'minimum':
    case 'maximum':
      return `must be ${range(schema)}`;
    case 'maxLength':
      return `must have at most ${String(schema.maxLength)} characters`;
    default:
      return message ?? 'is not valid';
  }
}

function expected(schema: Schema): string {
  if (schema.enum)
    return schema.enum.length === 1 ? String(schema.enum[0]) : `one of ${schema.enum.join(', ')}`;
  if (schema.anyOf) return schema.anyOf.map(expected).join(' or ');
  if (typeof schema.pattern === 'string') return `text that matches ${schema.pattern}`;
  const types = [schema.type ?? []].flat().map((type) => typeNames[type] ?? type);
  return formats[schema.format ?? '']?.expected ?? types.join(' or ');
}

function range({ minimum, maximum }: Schema): string {
  if (maximum === undefined) return `at least ${String(minimum)}`;
  return minimum === undefined
    ? `at most ${String(maximum)}`
    : `between ${String(minimum)} and ${String(maximum)}`;
}

function addressHint({ format = '' }: Schema, text: string): string {
  if (!['contract', 'account', 'address'].includes(format)) return '';
  if (formats[format]?.test(text.toUpperCase())) return ' in upper case';
  const mistyped = /^[GC][A-Z0-9]{55}$/.test(text) && !formats.address?.test(text);
  return mistyped ? ' with a valid checksum (a character is mistyped)' : '';
}

const maxDepth = 32;

/** Parses a field's text as JSON that both databases can store and that lost nothing in parsing. */
export function parseJson(field: InvalidField): unknown {
  let value: unknown;
  try {
    value = JSON.parse(String(field.value));
  } catch (error) {
    // The parser's message can quote the text, which may hold a secret.
    const position = /at position \d+/.exec(messageOf(error));
    throw new InvalidInput(
      { ...field, value: undefined },
      `must be valid JSON${position ? ` (see ${position[0]})` : ''}`,
    );
  }
  checkJson({ ...field, value });
  return value;
}

/** The same, for a value that is parsed already. */
export function checkJson(field: InvalidField): void {
  inspect(field.value, [], (path, problem) => {
    const name = (field.in === 'body' && path.join('.')) || field.name;
    throw new InvalidInput({ in: field.in, name, value: undefined }, problem);
  });
}

function inspect(value: unknown, path: string[], refuse: (path: string[], problem: string) => never): void {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    refuse(path, 'is too large for a JSON number to hold exactly; send it as a string');
  }
  if (typeof value === 'string' && (value.includes('\0') || /\p{Surrogate}/u.test(value))) {
    refuse(path, 'must not contain a NUL character or half of a surrogate pair');
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= maxDepth) refuse([], `must be nested at most ${maxDepth} levels deep`);
  for (const [key, member] of Object.entries(value)) {
    inspect(key, path, refuse);
    inspect(member, [...path, key], refuse);
  }
}
