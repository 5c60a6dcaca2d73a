import type { ErrorObject } from 'ajv';
import { closest, distance } from 'fastest-levenshtein';
import { hideSecrets, hideUrlSecrets, holdsSecretKey } from '../redact.js';
import { formats } from './formats.js';
import type { Schema } from './schema.js';

const LONGEST_QUOTE = 120;

/** A bad value as an error may show it. */
export function quoteValue(value: unknown, schema: Schema = {}): string {
  if (schema.secret) return 'the value given';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  const text = hideSecrets(schema.format === 'url' ? hideUrlSecrets(value) : value);
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

function squash(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** The choice that was probably meant, if one is near enough. */
export function nearest(given: string, choices: readonly string[]): string | undefined {
  const word = squash(given);
  if (choices.length === 0 || word === '') return undefined;
  const squashed = choices.map(squash);
  const best = closest(word, squashed);
  if (distance(word, best) <= Math.max(2, word.length / 3)) return choices[squashed.indexOf(best)];
  return choices.find((choice) => word.length > 2 && word.startsWith(squash(choice)));
}

const typeNames = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  null: 'null',
};

/** What a schema wants, to follow "is not". */
function expectation(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(expectation).join(' or ');
  if (schema.enum) return schema.enum.map((choice) => JSON.stringify(choice)).join(' or ');
  const format = formats[schema.format ?? ''];
  if (format) return format.expected;
  if (schema.items) return `a list in which each item is ${expectation(schema.items)}`;
  return (schema.type && typeNames[schema.type]) ?? 'a valid value';
}

/** One thing wrong with a value. */
export interface Mistake {
  readonly path: readonly string[];
  /** Sentences that give the bad value and the fix. */
  readonly message: string;
}

const initials: Readonly<Record<string, string>> = { contract: 'C', account: 'G', address: 'GC' };

function explainStrkey(text: string, format: string): string | undefined {
  const expected = initials[format];
  if (!expected || !expected.includes(text.charAt(0))) return undefined;
  if (text.length !== 56) return `has ${text.length} characters, and an address has 56. Copy it again.`;
  return 'fails its checksum, so a character is wrong. Copy the address again.';
}

function explainValue(value: unknown, schema: Schema): string {
  const shown = quoteValue(value, schema);
  const wanted = expectation(schema);
  if (typeof value !== 'string') return `${shown} is not ${wanted}.`;
  if (holdsSecretKey(value) && formats[schema.format ?? ''] && schema.format !== 'url') {
    return `this is a secret key, which is not shown here. Keep it private, and give ${wanted}.`;
  }
  const strkeyFault = explainStrkey(value, schema.format ?? '');
  if (strkeyFault) return `${shown} ${strkeyFault}`;
  if (schema.type === 'object' || schema.type === 'array') {
    // Broken JSON may hold anything, secrets included.
    if (/^[[{]/.test(value)) return `the text given is not valid JSON for ${wanted}.`;
  }
  const choices = [schema, ...(schema.anyOf ?? [])].flatMap((choice) => choice.enum ?? []).map(String);
  const meant = nearest(value, choices);
  return `${shown} is not ${wanted}.${meant ? ` Did you mean "${meant}"?` : ''}`;
}

/** Also looks one level down, for `rpc` written outside `source`. */
function explainUnknownKey(key: string, schema: Schema): string {
  const properties = Object.entries(schema.properties ?? {});
  const known = properties.map(([name]) => name);
  const nested = properties.flatMap(([name, member]) =>
    Object.keys(member.properties ?? {}).map((inner) => ({ name, inner })),
  );
  const meant = nearest(key, [...known, ...nested.map(({ inner }) => inner)]);
  if (meant === undefined) return `unknown key. Remove it, or use one of: ${known.join(', ')}.`;
  const parent = known.includes(meant) ? undefined : nested.find(({ inner }) => inner === meant)?.name;
  return `unknown key. Did you mean "${meant}"${parent ? `, inside "${parent}"` : ''}?`;
}

export function pathOf(error: ErrorObject): string[] {
  const steps = error.instancePath.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Puts into words an error from an ajv that has `verbose` set. */
export function explain(error: ErrorObject, isSecret: boolean): Mistake {
  const path = pathOf(error);
  const schema: Schema = { ...error.parentSchema, secret: isSecret };
  const params = error.params as { additionalProperty: string; missingProperty: string; limit: number };
  const shown = quoteValue(error.data, schema);
  switch (error.keyword) {
    case 'additionalProperties':
      return {
        path: [...path, params.additionalProperty],
        message: explainUnknownKey(params.additionalProperty, schema),
      };
    case 'required':
      return {
        path: [...path, params.missingProperty],
        message: `missing. Give ${expectation(schema.properties?.[params.missingProperty] ?? {})}.`,
      };
    case 'minimum':
      return { path, message: `${shown} is too small. Give ${params.limit} or more.` };
    case 'maximum':
      return { path, message: `${shown} is too large. Give ${params.limit} or less.` };
    case 'type':
    case 'format':
    case 'enum':
    case 'anyOf':
      return { path, message: explainValue(error.data, schema) };
    default:
      return { path, message: `${shown} ${error.message?.replace('NOT', 'not') ?? 'is not valid'}.` };
  }
}
