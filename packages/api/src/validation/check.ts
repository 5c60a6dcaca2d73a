import type { Schema } from '@starwake/core';
import { createAjv, formats, type InvalidField } from '@starwake/core/internal';
import type { ErrorObject } from 'ajv';
import { InvalidInput } from './invalid-input.js';

/** Throws an `InvalidInput` unless the field's value fits. It fills in the defaults inside objects. */
export type Check = (field: InvalidField) => void;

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
