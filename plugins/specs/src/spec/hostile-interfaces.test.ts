import { sc, spec, wasmWithSpec } from '@starwake/testing';
import { xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffInterfaces } from './diff.js';
import { specFromWasm } from './from-wasm.js';
import { interfaceOf } from './interface.js';
import { matchEvent } from './match-event.js';
import { readValue } from './read-value.js';
import { writeArguments } from './write-value.js';

const times = <Item>(length: number, make: (at: number) => Item) =>
  Array.from({ length }, (_, at) => make(at));
const specOf = (...entries: xdr.ScSpecEntry[]) => specFromWasm(wasmWithSpec(entries));
const carrying = (type: xdr.ScSpecTypeDef) =>
  spec.event('E', { prefix: [], data: { x: type }, format: 'single' });
const named = (name: string) => ({ kind: 'named', name }) as const;

/** Unlike `spec.struct`, it can repeat a field. */
function struct(name: string, pairs: [string, xdr.ScSpecTypeDef][]) {
  const fields = pairs.map(([name, type]) => new xdr.ScSpecUdtStructFieldV0({ doc: '', name, type }));
  return xdr.ScSpecEntry.scSpecEntryUdtStructV0(
    new xdr.ScSpecUdtStructV0({ doc: '', lib: '', name, fields }),
  );
}

it('reads a recursive struct with a repeated field once at each level', () => {
  const field: [string, xdr.ScSpecTypeDef] = ['a', spec.option(spec.named('Node'))];
  const declared = specOf(struct('Node', [field, field]), carrying(spec.named('Node')));
  const value = times(32, () => 0).reduce((a) => sc.map({ a }), sc.void());
  const json = times(32, () => 0).reduce<unknown>((a) => ({ a }), null);
  expect(value.toXdr()).toHaveLength(772);
  expect(matchEvent(declared, [], value)?.enriched.params.x?.value).toEqual(json);
  expect(writeArguments(declared, [{ name: 'x', type: named('Node') }], [json])[0]!.equals(value)).toBe(true);
});

it('does not let a few bytes stand for thousands of fields', () => {
  const fields = times(2000, (at): [string, xdr.ScSpecTypeDef] => [`f${at}`, spec.option('u32')]);
  const declared = specOf(struct('Wide', fields), carrying(spec.vec(spec.named('Wide'))));
  const type = { kind: 'Vec', item: named('Wide') } as const;
  const value = sc.vec(times(1000, () => sc.map({})));
  expect(matchEvent(declared, [], value)).toBeNull();
  expect(readValue(declared, type, value)).toEqual(times(1000, () => ({})));
  expect(() => writeArguments(declared, [{ name: 'x', type }], [times(1000, () => ({}))])).toThrow(
    'past 32768 values',
  );
});

it('gives up on endless look-alike declarations and on names that dwarf the event, but not on a big event', () => {
  const list = sc.vec(times(1000, sc.u32));
  const decoys = times(200, () => carrying(spec.vec('u32')));
  expect(matchEvent(specOf(...decoys), [], list)).not.toBeNull();
  const spoiled = sc.vec([...times(1000, sc.u32), sc.void()]);
  expect(matchEvent(specOf(...decoys, carrying(spec.vec('Val'))), [], spoiled)).toBeNull();
  expect(matchEvent(specOf(...decoys.slice(0, 5), carrying(spec.vec('Val'))), [], spoiled)).not.toBeNull();

  const long = spec.named('n'.repeat(1024));
  const tree = times(5, () => 0).reduce((type) => spec.map(type, type), long);
  expect(matchEvent(specOf(carrying(spec.option(tree))), [], sc.void())).toBeNull();
});

it('reads names of up to 1,024 bytes', () => {
  const path = (kind: string) => `::app::${kind}::`.padEnd(1024, 'x');
  const declared = specOf(
    spec.struct(path('struct'), { side: spec.named(path('enum')) }),
    spec.enum(path('enum'), { Buy: 0 }),
    spec.union(path('union'), { None: [] }),
    spec.errors(path('errors'), { Closed: 1 }),
    spec.event(path('event'), { prefix: [], data: { x: spec.named(path('struct')) }, format: 'single' }),
  );
  expect(matchEvent(declared, [], sc.map({ side: sc.u32(0) }))?.enriched).toEqual({
    event: path('event'),
    params: { x: { type: path('struct'), value: { side: 'Buy' } } },
  });
  expect(() => spec.struct(`${path('struct')}x`, {}).toXdr()).toThrow('exceeds maximum 1024');
});

const name = fc.constantFrom('a', 'b', '0', '__proto__');
const { type, value } = fc.letrec<{ type: xdr.ScSpecTypeDef; value: xdr.ScVal }>((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    name.map(spec.named),
    fc.constant(xdr.ScSpecTypeDef.scSpecTypeU32()),
    tie('type').map(spec.option),
    tie('type').map(spec.vec),
    fc.tuple(tie('type'), tie('type')).map((pair) => spec.map(...pair)),
  ),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(sc.void(), sc.u32(0), sc.symbol('a')),
    fc.array(tie('value'), { maxLength: 3 }).map(sc.vec),
    fc.array(fc.tuple(name.map(sc.symbol), tie('value')), { maxLength: 3 }).map(sc.map),
  ),
}));
const entries = fc.array(
  fc.oneof(
    fc.tuple(name, fc.array(fc.tuple(name, type), { maxLength: 4 })).map((parts) => struct(...parts)),
    fc.tuple(name, type).map(([name, type]) => spec.union(name, { a: [type], b: [] })),
    name.map((name) => spec.enum(name, { a: 0 })),
    type.map((type) => spec.function('f', { x: type })),
    type.map(carrying),
  ),
  { minLength: 1, maxLength: 8 },
);

it('reads or refuses any damaged module, and keeps what it drives in proportion', () => {
  const outcomes = new Set<string>();
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 5, 0x7f, 0xff)), {
    maxLength: 2,
  });
  const holds = (list: xdr.ScSpecEntry[], flips: [number, number][], data: xdr.ScVal) => {
    const wasm = wasmWithSpec(list);
    for (const [at, byte] of flips) wasm[at % wasm.length] = byte;
    let declared;
    try {
      declared = specFromWasm(wasm);
    } catch (error) {
      expect(error).toMatchObject({ code: 'spec_unreadable' });
      return void outcomes.add('refused');
    }
    const shown = interfaceOf(declared);
    const diff = diffInterfaces(interfaceOf(specOf(...list)), shown);
    expect(JSON.stringify([shown, diff]).length).toBeLessThan(500 + 20 * wasm.length);
    expect(JSON.stringify(declared)).not.toContain('\\u0000');
    const match = matchEvent(declared, [], data);
    expect(JSON.stringify(match?.enriched ?? null).length).toBeLessThan(8192 + 32 * data.toXdr().length);
    outcomes.add(match ? 'matched' : 'unmatched');
  };
  fc.assert(fc.property(entries, damage, value, holds), { seed: 1, numRuns: 500 });
  expect([...outcomes].sort()).toEqual(['matched', 'refused', 'unmatched']);
});
