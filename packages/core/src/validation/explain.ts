import type { ErrorObject } from 'ajv';
import type { Schema } from '../plugin/schema.js';
import { formats } from './formats.js';
import { holdsSecretKey } from './redact.js';
import { expectation, nearest, quote } from './wording.js';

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
  const shown = quote(value, schema);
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
  const shown = quote(error.data, schema);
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
