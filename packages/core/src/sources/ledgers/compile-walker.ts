/** The parts of the SDK's XDR schemas that say how bytes are laid out. */
type Schema = { readonly name?: string } & (
  | { kind: 'void' | 'bool' | 'int32' | 'uint32' | 'float' | 'int64' | 'uint64' | 'double' }
  | { kind: 'opaque'; length: number }
  | { kind: 'varOpaque' | 'string'; maxLength: number }
  | { kind: 'enum'; nameByValue: Map<number, string> }
  | { kind: 'option'; element: Schema }
  | { kind: 'array'; element: Schema; maxLength: number }
  | { kind: 'fixedArray'; element: Schema; length: number }
  | { kind: 'struct'; entries: [string, Schema][] }
  | { kind: 'union'; cases: { discriminant: number | boolean; arm: Arm }[]; defaultArm?: Arm }
  | { kind: 'lazy'; getSchema(): Schema }
);
type Arm = Schema | { kind: 'field'; schema: Schema };

/** Levels of a recursive type. Nothing deeper passes the SDK, and the stack holds this many with ease. */
const MAX_DEPTH = 512;
const WIDTHS = { void: 0, int32: 4, uint32: 4, float: 4, int64: 8, uint64: 8, double: 8 };

/** Writes code in which `p` is the position, `d` the depth, and `n` the last word read. */
class Compiler {
  readonly functions: string[] = [];
  readonly unusedTaps: Set<string>;
  private readonly names = new Map<Schema, string>();

  constructor(private readonly taps: readonly string[]) {
    this.unusedTaps = new Set(taps);
  }

  functionFor(schema: Schema): string {
    let name = this.names.get(schema);
    if (!name) {
      this.names.set(schema, (name = `walk${this.names.size}`));
      const body = this.tapped(schema.name, this.bodyOf(schema));
      this.functions.push(`function ${name}(p, d) { let n; ${body} return p; }`);
    }
    return name;
  }

  private tapped(path: string | undefined, code: string): string {
    if (!path || !this.taps.includes(path)) return code;
    this.unusedTaps.delete(path);
    return `{ const start = p; ${code} taps[${JSON.stringify(path)}](start, p); }`;
  }

  private step(schema: Schema, path?: string): string {
    const isCalled = schema.kind === 'struct' || schema.kind === 'union';
    return this.tapped(path, isCalled ? `p = ${this.functionFor(schema)}(p, d);` : this.bodyOf(schema, path));
  }

  private bodyOf(schema: Schema, path?: string): string {
    // A read past the end throws, and each turn of a loop reads, so no count can cause a long spin.
    const word = 'n = view.getInt32(p); p += 4;';
    const count = (most: number): string =>
      `n = view.getUint32(p); p += 4; if (n > ${most} || n > view.byteLength - p) fail.length(n);`;
    const unknown = `fail.variant(${JSON.stringify(schema.name ?? 'a flag')}, n);`;
    const repeat = (element: Schema, times: string): string =>
      `for (let left = ${times}; left > 0; left--) { ${this.step(element, path && `${path}[]`)} }`;
    const padding =
      'if (n & 3) { p += 4 - (n & 3); if (view.getInt32(p - 4) << (8 * (n & 3))) fail.padding(); }';

    switch (schema.kind) {
      case 'bool':
        return `${word} if (n >>> 1) ${unknown}`;
      case 'opaque':
        return schema.length % 4 ? `p += n = ${schema.length}; ${padding}` : `p += ${schema.length};`;
      case 'string':
      case 'varOpaque':
        return `${count(schema.maxLength)} p += n; ${padding}`;
      case 'enum': {
        const cases = [...schema.nameByValue.keys()].map((value) => `case ${value}:`);
        return `${word} switch (n) { ${cases.join(' ')} break; default: ${unknown} }`;
      }
      case 'option':
        return `${word} if (n === 1) { ${this.step(schema.element)} } else if (n !== 0) ${unknown}`;
      case 'array':
        return count(schema.maxLength) + repeat(schema.element, 'n');
      case 'fixedArray':
        return repeat(schema.element, String(schema.length));
      case 'struct':
        return schema.entries.map(([field, type]) => this.step(type, `${schema.name}.${field}`)).join(' ');
      case 'union': {
        const step = (arm: Arm): string => this.step(arm.kind === 'field' ? arm.schema : arm);
        const cases = schema.cases.map(
          ({ discriminant, arm }) => `case ${+discriminant}: ${step(arm)} break;`,
        );
        const otherwise = schema.defaultArm ? step(schema.defaultArm) : unknown;
        return `${word} switch (n) { ${cases.join(' ')} default: ${otherwise} }`;
      }
      case 'lazy':
        return `if (d >= ${MAX_DEPTH}) fail.depth(); p = ${this.functionFor(schema.getSchema())}(p, d + 1);`;
      default:
        if (!(schema.kind in WIDTHS)) throw new Error(`The SDK has an XDR type of kind ${schema.kind}.`);
        return `p += ${WIDTHS[schema.kind]};`;
    }
  }
}

/**
 * Compiles schemas into the body of a function of `fail`, which checks and skips XDR without building any
 * value. It is text so that a worker can run it without loading the SDK; no input has a part in it.
 *
 * A tap is `Type`, `Type.field`, or `Type.field[]` for each element. It is called with the span just passed.
 */
export function compileWalker(roots: Readonly<Record<string, unknown>>, taps: readonly string[]): string {
  const compiler = new Compiler(taps);
  const entries = Object.entries(roots).map(
    ([name, schema]) => `${name}: (p) => ${compiler.functionFor(schema as Schema)}(p, 0)`,
  );
  // A field that a later SDK renames must not turn into events that go missing.
  if (compiler.unusedTaps.size > 0)
    throw new Error(`The SDK's XDR schema has no ${[...compiler.unusedTaps].join(', ')}.`);
  return `'use strict'; let view, taps;
${compiler.functions.join('\n')}
return { open(bytes, listener) { view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length); taps = listener; }, ${entries.join(', ')} };`;
}
