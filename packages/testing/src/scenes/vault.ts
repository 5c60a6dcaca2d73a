import type { xdr } from '@stellar/stellar-sdk';
import { event, upgradeEvent } from '../chain/script.js';
import { ACT_LEDGERS, cast, type Scene } from '../demo/scene.js';
import { account, contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';
import { spec } from '../values/spec.js';
import { wasmHash, wasmWithSpec } from '../values/wasm.js';

const { accounts, usdc } = cast;
const id = contract('vault');
const admin = account('vault admin');

const UPGRADE_AFTER_LEDGERS = 40;

const common = [
  spec.function('balance', { id: 'Address' }, 'i128'),
  spec.function('total_assets', {}, 'i128'),
  spec.function('withdraw', { from: 'Address', amount: 'i128' }),
  spec.event('Withdrawn', { prefix: ['withdrawn'], topics: { from: 'Address' }, data: { amount: 'i128' } }),
];
const flexible = wasmWithSpec([
  ...common,
  spec.function('deposit', { from: 'Address', amount: 'i128' }),
  spec.event('Deposited', { prefix: ['deposited'], topics: { from: 'Address' }, data: { amount: 'i128' } }),
]);
const withTerms = wasmWithSpec([
  ...common,
  spec.enum('Term', { Flexible: 0, Month: 1, Year: 2 }),
  spec.function('deposit', { from: 'Address', amount: 'i128', term: spec.named('Term') }),
  spec.event('Deposited', {
    prefix: ['deposited'],
    topics: { from: 'Address' },
    data: { amount: 'i128', term: spec.named('Term') },
  }),
]);

/**
 * A USDC savings vault with an interface and changing storage. One act upgrades it to take a term with
 * each deposit, which breaks its callers, and the next rolls that back.
 */
export const vault: Scene = {
  name: 'vault',
  setUp({ chain, random, act, submit }) {
    const [opening, closing] = act % 2 === 0 ? [flexible, withTerms] : [withTerms, flexible];
    let wasm = opening;
    const savings = new Map<string, bigint>();
    const total = (): bigint => [...savings.values()].reduce((sum, amount) => sum + amount, 0n);

    function instance(): xdr.LedgerEntryData {
      const storage = [
        [sc.variant('Admin'), sc.address(admin)],
        [sc.variant('Savers'), sc.u32([...savings.values()].filter(Boolean).length)],
        [sc.variant('Token'), sc.address(usdc.id)],
        [sc.variant('TotalAssets'), sc.i128(total())],
      ] as const;
      return entry.instance(id, { executable: wasm, storage });
    }

    /** A negative amount withdraws. */
    function move(saver: string, amount: bigint): void {
      const balance = (savings.get(saver) ?? 0n) + amount;
      savings.set(saver, balance);
      const term: Record<string, xdr.ScVal> =
        wasm === withTerms ? { term: sc.u32(random.integer(0, 2)) } : {};
      submit({
        events:
          amount > 0n
            ? [
                usdc.transfer(saver, id, amount),
                event(id, ['deposited', saver], sc.map({ amount: sc.i128(amount), ...term })),
              ]
            : [
                usdc.transfer(id, saver, -amount),
                event(id, ['withdrawn', saver], sc.map({ amount: sc.i128(-amount) })),
              ],
        set: [instance(), entry.contractData(id, sc.variant('Balance', sc.address(saver)), sc.i128(balance))],
      });
    }

    submit({ set: [entry.code(flexible), entry.code(withTerms), instance()] });
    chain.stubCall(id, 'total_assets', () => sc.i128(total()));
    chain.stubCall(id, 'balance', ([who]) =>
      sc.i128([...savings].find(([saver]) => who?.equals(sc.address(saver)))?.[1] ?? 0n),
    );

    return ({ remaining }) => {
      if (remaining === ACT_LEDGERS - UPGRADE_AFTER_LEDGERS) {
        wasm = closing;
        submit({ events: [upgradeEvent(id, wasmHash(opening), wasmHash(closing))], set: [instance()] });
      } else if (remaining === 0) {
        for (const [saver, balance] of savings) if (balance > 0n) move(saver, -balance);
      } else if (random.chance(0.2)) {
        const saver = random.pick(accounts.slice(0, 10));
        const half = (savings.get(saver) ?? 0n) / 2n;
        move(saver, half > 0n && random.chance(0.3) ? -half : random.amount(usdc, 10, 5000));
      }
    };
  },
};
