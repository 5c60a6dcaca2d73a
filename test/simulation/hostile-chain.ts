import {
  account,
  contract,
  sc,
  type ScriptedEvent,
  type ScriptedTransaction,
  SimulatedChain,
} from '@starwake/testing';
import { scenes } from '../../packages/cli/dist/config/scenes.js';
import { Director } from '../../packages/testing/dist/demo/demo-network.js';
import { Random } from '../../packages/testing/dist/demo/scene.js';
import { FIRST_LEDGER } from './plan.js';

const impostors = ['first impostor', 'second impostor'].map((name) => contract(name));
const junk = [
  sc.void(),
  sc.i128(-(2n ** 127n)),
  sc.i128(2n ** 127n - 1n),
  sc.u64(2n ** 64n - 1n),
  sc.u32(2 ** 32 - 1),
  sc.string("nul \0, quote ' and \\N\ttab\n"),
  sc.string('long '.repeat(600)),
  sc.bytes('ff00fe'),
  sc.address(account('stranger')),
  sc.vec([]),
  sc.map({ amount: sc.string('5'), token_id: sc.i128(-1n), to_muxed_id: sc.vec([]) }),
  Array.from({ length: 40 }).reduce<ReturnType<typeof sc.vec>>((inner) => sc.vec([inner]), sc.vec([])),
];

/** A chain on which the demo's scenes play, and every ledger also has forgeries of their events. */
export class HostileChain extends SimulatedChain {
  private readonly random: Random;
  private readonly director: Director;

  constructor(seed: number) {
    super({ firstLedger: FIRST_LEDGER });
    this.random = new Random(`forgeries ${seed}`);
    this.director = new Director(this, seed, scenes);
  }

  playTo(ledger: number): void {
    this.director.playTo(ledger);
  }

  override closeLedger(transactions: readonly ScriptedTransaction[] = []) {
    const { random } = this;
    const genuine = transactions.flatMap(({ events = [], operations = [] }) => [
      ...events,
      ...operations.flat(),
    ]);
    const mixed = [...transactions];
    for (const event of genuine.filter(({ type }) => type !== 'system' && random.chance(0.2)))
      mixed.splice(random.integer(0, mixed.length), 0, { events: [this.forge(event)] });
    return super.closeLedger(mixed);
  }

  private forge(event: ScriptedEvent): ScriptedEvent {
    const { random } = this;
    const copy = { ...event, contract: random.pick(impostors) };
    const spoilt = random.integer(1, event.topics.length);
    return random.pick([
      copy,
      { ...copy, data: random.pick(junk) },
      { ...copy, topics: event.topics.map((topic, at) => (at === spoilt ? random.pick(junk) : topic)) },
      // Some plugins hear only the contracts that they are told of.
      { ...event, data: random.pick(junk), topics: event.topics.slice(0, 1) },
    ]);
  }
}
