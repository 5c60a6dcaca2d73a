import { block, key, objectOf } from './source-text.js';

/** A type of the interface in the forms that generated code needs. */
export interface Rendered {
  readonly type: string;
  readonly codec: string;
  /** The kind of column that holds it, or `json`. */
  readonly column: 'integer' | 'amount' | 'boolean' | 'address' | 'text' | 'json';
  readonly isOptional?: boolean;
  /** A literal of the type, for tests. Undefined if none can be found within `depth` levels. */
  sample(depth: number): string | undefined;
}

export interface Field {
  readonly name: string;
  readonly rendered: Rendered;
}

export function scalar(name: string, type: string, column: Rendered['column'], sample: string): Rendered {
  return { type, codec: `codec.${name}`, column, sample: () => sample };
}

export const nothing = scalar('void', 'null', 'json', 'null');
export const anything = scalar('any', 'Value', 'json', 'true');

export function whenAll(
  parts: readonly (string | undefined)[],
  join: (parts: string[]) => string,
): string | undefined {
  return parts.includes(undefined) ? undefined : join(parts as string[]);
}

export function sampleOfFields(fields: readonly Field[], depth: number): string | undefined {
  return whenAll(
    fields.map(({ rendered }) => rendered.sample(depth)),
    (samples) => objectOf(fields.map(({ name }, at) => [name, samples[at] as string])),
  );
}

export function codecOfFields(fields: readonly Field[]): string {
  return objectOf(fields.map(({ name, rendered }) => [name, rendered.codec]));
}

export function typeOfFields(fields: readonly Field[], absent: readonly string[] = []): string {
  const lines = [
    ...fields.map(({ name, rendered }) => `readonly ${key(name)}: ${rendered.type};`),
    ...absent.map((name) => `readonly ${key(name)}?: undefined;`),
  ];
  return lines.length === 0 ? 'Record<never, never>' : block(lines);
}

export function distinct<Item>(items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(identity(item)).size);
}

export function grouped<Item>(items: readonly Item[], nameOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return [...groups];
}

export function tuple(items: readonly Rendered[]): Rendered {
  return {
    type: `readonly [${items.map(({ type }) => type).join(', ')}]`,
    codec: `codec.tuple(${items.map(({ codec }) => codec).join(', ')})`,
    column: 'json',
    sample: (depth) =>
      whenAll(
        items.map((item) => item.sample(depth)),
        (samples) => `[${samples.join(', ')}]`,
      ),
  };
}
