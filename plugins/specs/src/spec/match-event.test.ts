import { account, sc, spec, wasmWithSpec } from '@starwake/testing';
import { expect, it } from 'vitest';
import { specFromWasm } from './from-wasm.js';
import { matchEvent } from './match-event.js';

const who = sc.address(account('alice'));
const declared = specFromWasm(
  wasmWithSpec([
    spec.event('Plain', {
      prefix: ['move'],
      topics: { who: 'Address' },
      data: { amount: 'i128' },
      format: 'single',
    }),
    spec.event('Token', {
      prefix: ['move'],
      topics: { who: 'Address' },
      data: { id: 'u32' },
      format: 'single',
    }),
    spec.event('Between', {
      prefix: ['move'],
      topics: { from: 'Address', to: 'Address' },
      data: { amount: 'i128' },
      format: 'single',
    }),
    spec.event('Pair', { prefix: ['pool', 'sync'], data: { a: 'u32', b: 'u32' }, format: 'vec' }),
    spec.event('Loose', { prefix: ['note'], data: { text: spec.option('String') } }),
    spec.event('Unprefixed', { prefix: [], topics: { id: 'u64' }, format: 'single' }),
  ]),
);
const [move, pool, pair] = [sc.symbol('move'), sc.symbol('pool'), sc.vec([sc.u32(1), sc.u32(2)])];

it.each([
  ['tells variants apart by type', [move, who], sc.u32(1), 'Token'],
  ['prefers the variant that explains every topic', [move, who, who], sc.i128(1), 'Between'],
  ['allows trailing topics', [move, who, sc.string('native')], sc.i128(1), 'Plain'],
  ['takes a String for a prefix', [sc.string('pool'), sc.symbol('sync')], pair, 'Pair'],
  ['matches with no prefix', [sc.u64(1)], sc.void(), 'Unprefixed'],
  ['checks the second prefix', [pool, sc.symbol('swap')], pair, undefined],
  ['needs every declared topic', [move], sc.i128(1), undefined],
  ['needs a Vec of the declared length', [pool, sc.symbol('sync')], sc.vec([sc.u32(1)]), undefined],
  ['needs a Map for Map data', [sc.symbol('note')], sc.string('hi'), undefined],
  ['takes no String for an Address', [move, sc.string(account('alice'))], sc.i128(1), undefined],
])('%s', (_, topics, data, name) => {
  expect(matchEvent(declared, topics, data)?.enriched.event).toBe(name);
});
