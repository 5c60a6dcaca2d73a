import { HttpError } from '@starwake/core';
import type { InvalidField } from '@starwake/core/internal';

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
