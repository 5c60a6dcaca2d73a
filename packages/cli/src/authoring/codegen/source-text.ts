// Anyone can deploy a contract, so its names and docs enter generated code only through these functions.

export function literal(text: string): string {
  if (/^[\w ./:;@-]*$/.test(text)) return `'${text}'`;
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const isIdentifier = (name: string): boolean => /^[a-z_]\w*$/i.test(name) && name !== '__proto__';

/** A key of an object or a type. A plain `__proto__` key would set the prototype. */
export function key(name: string): string {
  return isIdentifier(name) ? name : `[${literal(name)}]`;
}

export function member(name: string): string {
  return isIdentifier(name) ? `.${name}` : `[${literal(name)}]`;
}

/** A doc comment on one line, or no line for no text. */
export function docLines(text: string): string[] {
  const line = text
    .replace(/[\s\p{C}]+/gu, ' ')
    .replaceAll('*/', '* /')
    .replaceAll('@', '(at)')
    .trim();
  return line ? [`/** ${line} */`] : [];
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

export function block(lines: readonly string[], open = '{', close = '}'): string {
  return lines.length === 0 ? open + close : `${open}\n${indent(lines.join('\n'))}\n${close}`;
}

const SHORT_LINE = 60;

/** An object literal, on one line if it is short. */
export function objectOf(entries: readonly (readonly [name: string, code: string])[]): string {
  const members = entries.map(([name, code]) => `${key(name)}: ${code}`);
  const line = members.join(', ');
  return line && line.length <= SHORT_LINE && !line.includes('\n')
    ? `{ ${line} }`
    : block(members.map((text) => `${text},`));
}

/** Always starts with a letter. */
function wordsOf(name: string): string[] {
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').match(/[a-z\d]+/gi) ?? ['unnamed'];
  return /^\d/.test(words[0]) ? ['n', ...words] : words;
}

export function pascalCase(name: string): string {
  return wordsOf(name)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('');
}

export function camelCase(name: string): string {
  return pascalCase(snakeCase(name, Infinity)).replace(/^./, (letter) => letter.toLowerCase());
}

export function snakeCase(name: string, maxLength = 60): string {
  return wordsOf(name).join('_').toLowerCase().slice(0, maxLength).replace(/_$/, '');
}

/** Cuts a path such as `::crate::module::Type` to its last part, unless another of these ends alike. */
export function shortNames(names: readonly string[]): (name: string) => string {
  const lastOf = (name: string): string => name.split('::').at(-1) as string;
  const counts = new Map<string, number>();
  for (const last of [...new Set(names)].map(lastOf)) counts.set(last, (counts.get(last) ?? 0) + 1);
  return (name) => (counts.get(lastOf(name)) === 1 ? lastOf(name) : name);
}

/** Hands out each name once, and numbers the repeats. */
export function nameAllocator(reserved: readonly string[] = []): (wanted: string) => string {
  const taken = new Set(reserved);
  const counts = new Map<string, number>();
  return (wanted) => {
    let [name, count] = [wanted, counts.get(wanted) ?? 1];
    while (taken.has(name)) name = `${wanted}_${++count}`;
    counts.set(wanted, count);
    taken.add(name);
    return name;
  };
}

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
