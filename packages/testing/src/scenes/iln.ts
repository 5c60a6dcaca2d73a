import type { ScriptedTransaction } from '../chain/script.js';
import { cast, type Token } from '../demo/cast.js';
import type { Scene, Stage } from '../demo/scene.js';
import { contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';
import { SimulatedInvoice } from './iln-contract.js';

/** The demo network's Invoice Liquidity Network contract. */
export const demoIlnContract = contract('ILN');

const freelancers = cast.accounts.slice(0, 10);
const payers = cast.accounts.slice(10, 18);
const funders = cast.accounts.slice(18);
const LONGEST_STORY_LEDGERS = 80;
const TERM_SECONDS = 150;

/** Yields the transaction of each step, or null to wait, and is given the time of the next. */
type Story = Generator<ScriptedTransaction | null, void, number>;

function withTransfer(
  step: ScriptedTransaction,
  token: Token,
  ...move: [string, string, bigint]
): ScriptedTransaction {
  return { ...step, events: [token.transfer(...move), ...(step.events ?? [])] };
}

function* story({ random }: Stage, id: number, start: number): Story {
  const token = random.chance(0.7) ? cast.usdc : cast.xlm;
  const [freelancer, payer] = [random.pick(freelancers), random.pick(payers)];
  const [amount, rate] = [random.amount(token, 200, 40_000), 25 * random.integer(4, 32)];
  const dueDate = start + TERM_SECONDS;
  const terms = { freelancer, payer, token: token.id, amount, dueDate, rate };
  const invoice = new SimulatedInvoice(demoIlnContract, id, terms);

  let now = yield invoice.submit(start);
  if (random.chance(0.08)) return void (yield invoice.close('cancelled'));
  if (random.chance(0.08)) {
    while (now <= dueDate) now = yield null;
    return void (yield invoice.close('expired'));
  }
  const [first, second] = random.pair(funders);
  const part = random.chance(0.35) ? (amount * BigInt(random.integer(20, 70))) / 100n : amount;
  for (const [funder, share] of [[first, part] as const, [second, amount - part] as const]) {
    const price = share - (share * BigInt(rate)) / 10_000n;
    if (share > 0n)
      now = yield withTransfer(invoice.fund(funder, share, now), token, funder, freelancer, price);
  }

  if (random.chance(0.05)) return void (yield invoice.contest('disputed', now));
  if (random.chance(0.15)) {
    while (now <= dueDate) now = yield null;
    now = yield invoice.claimDefault(first, now);
    if (random.chance(0.3)) yield invoice.contest('default_appealed', now);
    return;
  }
  for (const instalment of random.chance(0.3) ? [amount / 2n, amount - amount / 2n] : [amount]) {
    now = yield withTransfer(invoice.pay(instalment, now), token, payer, demoIlnContract, instalment);
  }
}

function deploy({ chain, submit }: Stage): void {
  const config = sc.map({
    high_rep_threshold: sc.u32(80),
    bonus_bps: sc.u32(100),
    min_discount_rate_bps: sc.u32(50),
    decay_rate_bps: sc.u32(100),
  });
  submit({ set: [entry.instance(demoIlnContract, { storage: [[sc.variant('Config'), config]] })] });
  chain.stubCall(demoIlnContract, 'payer_score', ([who]) =>
    sc.u32(
      50 +
        6 *
          Math.max(
            0,
            payers.findIndex((payer) => who?.equals(sc.address(payer))),
          ),
    ),
  );
}

/** Invoices in USDC and XLM that are funded by one or two providers, and mostly paid. */
export const iln: Scene = {
  name: 'iln',
  setUp(stage) {
    const { random, submit, act } = stage;
    deploy(stage);
    const running = new Set<Story>();
    let count = 0;
    return ({ closeTime, remaining }) => {
      for (const each of running) {
        // Near the end of the act every story moves, so that all of them finish.
        if (remaining > LONGEST_STORY_LEDGERS / 2 && !random.chance(0.2)) continue;
        const { done, value } = each.next(closeTime);
        if (done) running.delete(each);
        else if (value) submit(value);
      }
      if (remaining < LONGEST_STORY_LEDGERS || !random.chance(0.15)) return;
      const begun = story(stage, act * 1000 + ++count, closeTime);
      submit(begun.next().value as ScriptedTransaction);
      running.add(begun);
    };
  },
};
