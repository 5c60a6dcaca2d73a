// A handler that misses one row in the cache will most likely miss the like of it for each input that follows.
// So the missed key is traced to the fields of the input that it was made from, and the keys of the batch's
// other inputs are made in the same way, for one query. A wrong guess only reads rows in vain.

import type { AnyRow, RowCodec } from '../tables/codec.js';
import type { Stored } from '../tables/values.js';

/** The input that is being handled, and those that the same handler has yet to get in this batch. */
export interface Outlook {
  readonly handler: unknown;
  readonly input: object;
  upcoming(): Iterable<object>;
}

type Path = readonly string[];
/** Constant text, and the fields that go between it. */
type Template = readonly (string | Path)[];

/** Any other part of a key, such as a time, is taken to stay the same. */
const TRACED_KINDS: readonly unknown[] = ['text', 'address', 'integer', 'amount'];
const MAX_DEPTH = 3;
const MAX_FIELDS = 200;
/** For each table in a batch, since each costs a pass over its inputs. */
const MAX_GUESSES = 12;
/** A key that no field explains is not worth a search each time. */
const MAX_SEARCHES = 100;

function isScalar(value: unknown): value is string | number | bigint {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint';
}

/** Where each text first appears in an input, the shallowest first. */
function fieldsOf(input: object): Map<string, Path> {
  const fields = new Map<string, Path>();
  const queue: [object, Path][] = [[input, []]];
  for (const [holder, path] of queue) {
    for (const [name, value] of Object.entries(holder) as [string, unknown][]) {
      if (fields.size + queue.length > MAX_FIELDS) return fields;
      if (isScalar(value) && !fields.has(String(value))) fields.set(String(value), [...path, name]);
      if (typeof value !== 'object' || value === null || path.length + 1 >= MAX_DEPTH) continue;
      const prototype: unknown = Object.getPrototypeOf(value);
      if (Array.isArray(value) || (prototype ?? Object.prototype) === Object.prototype)
        queue.push([value, [...path, name]]);
    }
  }
  return fields;
}

function templateOf(text: string, fields: ReadonlyMap<string, Path>): Template {
  const parts = fields.has(text) ? [text] : text.split(/([^a-z\d]+)/i);
  return parts.map((part) => (part && fields.get(part)) || part);
}

function fill(template: Template, input: object): string | undefined {
  let text = '';
  for (const part of template) {
    let value: unknown = input;
    if (typeof part === 'string') value = part;
    else for (const name of part) value = (value as AnyRow | null | undefined)?.[name];
    if (!isScalar(value)) return undefined;
    text += value;
  }
  return text;
}

/** Guesses the keys that one batch will read from one table. */
export class KeyGuesser {
  private readonly guessed = new Map<unknown, Set<string>>();
  private guesses = 0;
  private searches = 0;

  constructor(private readonly codec: RowCodec) {}

  /** The keys that the inputs to come would give, if they give theirs as the present one gave this. */
  *keysLike(missed: readonly Stored[], { handler, input, upcoming }: Outlook): Generator<Stored[]> {
    if (this.guesses >= MAX_GUESSES || this.searches++ >= MAX_SEARCHES) return;
    const fields = fieldsOf(input);
    const { primaryKey, columns } = this.codec.table;
    const templates = missed.map((value, position) =>
      TRACED_KINDS.includes(columns[primaryKey[position] as string]?.spec.kind)
        ? templateOf(String(value), fields)
        : [String(value)],
    );
    const guessed = this.guessed.get(handler) ?? new Set<string>();
    const guess = JSON.stringify(templates);
    if (guessed.has(guess) || templates.flat().every((part) => typeof part === 'string')) return;
    this.guessed.set(handler, guessed.add(guess));
    this.guesses++;
    for (const other of upcoming()) {
      const key = this.keyOf(templates, missed, other);
      if (key) yield key;
    }
  }

  /** Undefined unless the table could hold it, since a query for another value would fail. */
  private keyOf(
    templates: readonly Template[],
    missed: readonly Stored[],
    input: object,
  ): Stored[] | undefined {
    const { primaryKey, columns } = this.codec.table;
    try {
      return primaryKey.map((name, position) => {
        const template = templates[position] as Template;
        if (template.every((part) => typeof part === 'string')) return missed[position] as Stored;
        const text = fill(template, input);
        const { kind } = columns[name]?.spec ?? {};
        const value = kind === 'amount' ? BigInt(text as string) : kind === 'integer' ? Number(text) : text;
        return this.codec.encodeValue(name, value);
      });
    } catch {
      return undefined;
    }
  }
}
