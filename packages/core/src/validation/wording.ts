import { closest, distance } from 'fastest-levenshtein';
import type { Schema } from '../plugin/schema.js';
import { formats } from './formats.js';
import { hideSecrets, hideUrlSecrets } from './redact.js';

const LONGEST_QUOTE = 120;

/** A bad value as an error may show it. */
export function quote(value: unknown, schema: Schema = {}): string {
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
export function expectation(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(expectation).join(' or ');
  if (schema.enum) return schema.enum.map((choice) => JSON.stringify(choice)).join(' or ');
  const format = formats[schema.format ?? ''];
  if (format) return format.expected;
  if (schema.items) return `a list in which each item is ${expectation(schema.items)}`;
  return (schema.type && typeNames[schema.type]) ?? 'a valid value';
}
