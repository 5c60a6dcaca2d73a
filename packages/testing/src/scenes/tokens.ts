import type { xdr } from '@stellar/stellar-sdk';
import { call } from '../chain/script.js';
import { cast, type Moment, type Scene, type Stage, type Token, wave } from '../demo/scene.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';
import { wasmWithSpec } from '../values/wasm.js';

const { accounts, xlm, usdc, star } = cast;
const starWasm = wasmWithSpec([]);

function deploy({ chain, submit }: Stage, token: Token): void {
  const [name, symbol, decimal] = [sc.string(token.name), sc.string(token.symbol), sc.u32(token.decimals)];
  const storage = { METADATA: sc.map({ name, symbol, decimal }) };
  const instance = entry.instance(token.id, { executable: token.asset ? 'asset' : starWasm, storage });
  submit({ set: token.asset ? [instance] : [entry.code(starWasm), instance] });
  chain.stubCall(token.id, 'name', name);
  chain.stubCall(token.id, 'symbol', symbol);
  chain.stubCall(token.id, 'decimals', decimal);
}

/** One or more classic payments, now and then with a memo, or failing. */
function payment({ random, submit }: Stage): void {
  const payer = random.pick(accounts);
  const text = random.chance(0.15) ? `order ${random.integer(1000, 9999)}` : undefined;
  const memo = text === undefined ? undefined : sc.string(text);
  const operations = Array.from({ length: random.chance(0.1) ? 3 : 1 }, () => {
    const to = random.pick(accounts.filter((account) => account !== payer));
    return random.chance(0.55)
      ? [xlm.transfer(payer, to, random.amount(xlm, 1, 50_000), memo)]
      : [usdc.transfer(payer, to, random.amount(usdc, 0.5, 10_000), memo)];
  });
  submit({
    operations,
    memo: text,
    fee: { payer, amount: 100n * BigInt(operations.length) },
    failed: random.chance(0.04),
  });
}

function usdcUpkeep({ random, submit }: Stage, ledger: number): void {
  const [holder, spender] = random.pair(accounts);
  const amount = random.amount(usdc, 100, 50_000);
  if (random.chance(0.06)) submit({ events: [usdc.mint(holder, amount)] });
  else if (random.chance(0.03)) submit({ events: [usdc.burn(holder, amount)] });
  else if (random.chance(0.065)) {
    const until = ledger + 17_280;
    const args = [sc.address(holder), sc.address(spender), sc.i128(amount), sc.u32(until)];
    submit({
      source: holder,
      call: call(usdc.id, 'approve', args),
      events: [usdc.approve(holder, spender, amount, until)],
    });
  }
}

/** STAR is handed out as an act begins and burnt as it ends, so its balance entries agree with these events. */
function starRound({ chain, random, submit }: Stage): (moment: Moment) => void {
  const balances = new Map<string, bigint>();
  const balanceOf = (holder: string): bigint => balances.get(holder) ?? 0n;
  function credit(holder: string, amount: bigint): xdr.LedgerEntryData {
    balances.set(holder, balanceOf(holder) + amount);
    return entry.contractData(star.id, sc.variant('Balance', sc.address(holder)), sc.i128(balanceOf(holder)));
  }

  const holders = accounts.slice(0, 8);
  chain.stubCall(star.id, 'balance', ([who]) =>
    sc.i128(balanceOf(holders.find((holder) => who?.equals(sc.address(holder))) ?? '')),
  );
  for (const holder of holders) {
    const amount = random.amount(star, 1000, 100_000);
    submit({
      call: call(star.id, 'mint', [sc.address(holder), sc.i128(amount)]),
      events: [star.mint(holder, amount)],
      set: [credit(holder, amount)],
    });
  }

  return ({ remaining }) => {
    if (remaining === 0) {
      for (const [holder, amount] of balances) {
        submit({ events: [star.burn(holder, amount)], set: [credit(holder, -amount)] });
      }
    } else if (random.chance(0.25)) {
      const [from, to] = random.pair(holders);
      const amount = (balanceOf(from) * BigInt(random.integer(1, 20))) / 100n;
      submit({
        source: from,
        call: call(star.id, 'transfer', [sc.address(from), sc.address(to), sc.i128(amount)]),
        events: [star.transfer(from, to, amount)],
        set: [credit(from, -amount), credit(to, amount)],
      });
    }
  };
}

/** Payments in XLM and USDC at a rate that rises and falls, and a custom token with balances in storage. */
export const tokens: Scene = {
  name: 'tokens',
  setUp(stage) {
    for (const token of [xlm, usdc, star]) deploy(stage, token);
    const moveStar = starRound(stage);
    return (moment) => {
      const payments = stage.random.integer(0, Math.round(3.5 + 2.5 * wave(moment.ledger, 170)));
      for (let count = 0; count < payments; count++) payment(stage);
      usdcUpkeep(stage, moment.ledger);
      moveStar(moment);
    };
  },
};
