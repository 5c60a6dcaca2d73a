import { type InvalidField, messageOf } from '@starwake/core/internal';
import { InvalidInput } from './invalid-input.js';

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
  inspect(value, [], (path, problem) => {
    const name = (field.in === 'body' && path.join('.')) || field.name;
    throw new InvalidInput({ in: field.in, name, value: undefined }, problem);
  });
  return value;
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
