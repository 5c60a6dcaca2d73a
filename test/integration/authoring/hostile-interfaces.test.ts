import { codec } from '@starwake/core';
import { specFromWasm } from '@starwake/plugin-specs';
import { sc, spec, wasmWithSpec } from '@starwake/testing';
import type { xdr } from '@stellar/stellar-sdk';
import { expect, it } from 'vitest';
import { bindingsOf } from '../../../packages/cli/src/authoring/codegen/bindings.js';
import { modelOf } from '../../../packages/cli/src/authoring/codegen/model.js';
import { planTables } from '../../../packages/cli/src/authoring/scaffold/table-plan.js';
import { fixtureCode } from '../../../packages/cli/src/authoring/scaffold/test-code.js';

const times = <Item>(length: number, make: (at: number) => Item) =>
  Array.from({ length }, (_, at) => make(at));
const fields = <Type>(count: number, type: Type) =>
  Object.fromEntries(times(count, (at) => [`f${at}`, type]));
const model = (...versions: xdr.ScSpecEntry[][]) =>
  modelOf({
    versions: versions.map((entries) => ({ wasmHash: '', spec: specFromWasm(wasmWithSpec(entries)) })),
    inferred: [],
  });

it('names a path by its last part, unless two end alike', () => {
  const deep = `::${'module::'.repeat(20)}`;
  const generated = model(
    [spec.event('Paid', { prefix: ['paid'] })],
    [
      spec.struct('::app::types::Order', {}),
      spec.event('::app::events::Paid', {
        prefix: ['paid'],
        data: { order: spec.named('::app::types::Order') },
      }),
      ...['a', 'b'].map((part) => spec.event(`${deep}${part}::Swap`, { prefix: [part] })),
    ],
  );
  expect(generated.events.map(({ name, variants }) => [name.slice(-11), variants.length])).toEqual([
    ['paid', 2],
    ['ModuleASwap', 1],
    ['ModuleBSwap', 1],
  ]);
  expect(bindingsOf(generated)).toContain('readonly order: Order;');
});

it('declares a long chain of types, and again only those that an upgrade touches', () => {
  const chain = (changed: number) =>
    times(2500, (at) =>
      spec.struct(`T${at}`, { next: spec.named(`T${at + 1}`), ...(at === changed && { more: 'u32' }) }),
    );
  expect(model(chain(-1), chain(9)).declarations).toHaveLength(2500 + 10);
});

it('keeps samples short when types multiply', () => {
  const levels = times(4, (at) => spec.struct(`L${at}`, fields(200, spec.option(spec.named(`L${at + 1}`)))));
  const found = model([
    ...levels,
    spec.event('E', { prefix: [], data: { x: spec.option(spec.named('L0')) } }),
  ]);
  expect(fixtureCode(planTables('app', found))).toContain("contract.encode('e', { x: null })");
});

it('refuses an event with too many shapes', () => {
  const shapes = times(129, (at) => spec.event('E', { prefix: [], data: { [`f${at}`]: 'u32' } }));
  expect(() => model(shapes)).toThrow('has 129 shapes');
});

it('reads no struct that leaves out over 100 fields', () => {
  const read = (count: number) => codec.struct(fields(count, codec.option(codec.u32))).read(sc.map({}));
  expect([read(100), read(101)]).toEqual([fields(100, null), undefined]);
});
