import { relative } from 'node:path';
import { inspect } from 'node:util';
import { type ConfiguredPlugin, events, type HandlerContext, type SetupContext } from '@starwake/core';
import { messageOf, placeOf } from '@starwake/core/internal';
import type { ScriptedTransaction } from '../chain/script.js';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import { createHarness, type Harness, type HarnessOptions, type Snapshot } from '../harness/harness.js';
import {
  type Sample,
  sampleOfCall,
  sampleOfChange,
  sampleOfEvent,
  sampleOfTransaction,
} from './look-alikes.js';

type InputName = 'event' | 'transaction' | 'call' | 'entry change';

const MAX_SAMPLES = 40;
const ignore = (): void => undefined;

/** A check must send nothing anywhere. What a poll finds depends on when it runs, so most runs have none. */
function quieted({ definition, options }: ConfiguredPlugin, polls: boolean): ConfiguredPlugin {
  const setup = (context: SetupContext): void =>
    definition.setup({ ...context, sink: ignore, poll: polls ? context.poll : ignore });
  return { definition: { ...definition, setup }, options };
}

/** Stands between a plugin and its host, to see what reaches its handlers and to cut a commit short. */
export class Probe {
  /** The kinds of input that the plugin subscribes to, each with the ids of those that reached a handler. */
  readonly handled = new Map<InputName, Set<string>>();
  readonly ledgers = new Set<number>();
  /** Malformed copies of one input of each shape. */
  readonly #samples = new Map<string, () => ScriptedTransaction[]>();
  /** While set, the plugin's handlers run and their writes are lost. */
  isCrashing = false;

  get lookAlikes(): ScriptedTransaction[] {
    return [...this.#samples.values()].flatMap((forge) => forge());
  }

  around({ definition, options }: ConfiguredPlugin): ConfiguredPlugin {
    const setup = (context: SetupContext): void => {
      context.hooks.beforeCommit.tap('check', () => {
        if (this.isCrashing) throw new Error('the crash that the check stages');
      });
      return definition.setup({
        ...context,
        subscribe: (subscription, handler) =>
          context.subscribe(
            subscription,
            this.watch('event', handler, (event) => sampleOfEvent(event, subscription)),
          ),
        subscribeToTransactions: (subscription, handler) =>
          context.subscribeToTransactions(
            subscription,
            this.watch('transaction', handler, sampleOfTransaction),
          ),
        subscribeToCalls: (subscription, handler) =>
          context.subscribeToCalls(subscription, this.watch('call', handler, sampleOfCall)),
        subscribeToEntries: (subscription, handler) =>
          context.subscribeToEntries(subscription, this.watch('entry change', handler, sampleOfChange)),
        subscribeToRows: (table, handler, more) =>
          context.subscribeToRows(
            table,
            (row, given) => (this.ledgers.add(given.ledger), handler(row, given)),
            more,
          ),
      });
    };
    return { definition: { ...definition, setup }, options };
  }

  private watch<Input extends { readonly ledger: number }>(
    name: InputName,
    handler: (input: Input, context: HandlerContext) => unknown,
    sampleOf: (input: Input) => Sample,
  ): typeof handler {
    const ids = this.handled.get(name) ?? new Set<string>();
    this.handled.set(name, ids);
    return (input, context) => {
      const { id, shape, forge } = sampleOf(input);
      ids.add(id);
      this.ledgers.add(input.ledger);
      const key = `${name} ${shape}`;
      if (this.#samples.size < MAX_SAMPLES && !this.#samples.has(key)) this.#samples.set(key, forge);
      return handler(input, context);
    };
  }
}

export interface RunOptions extends HarnessOptions {
  polls?: boolean;
  probe?: Probe;
}

/** Runs the plugin under check, each time from an empty database. */
export class Runner {
  constructor(
    readonly chain: SimulatedChain,
    readonly plugin: ConfiguredPlugin,
    private readonly required: readonly ConfiguredPlugin[],
  ) {}

  /** A failure of the plugin is thrown with its line and its event. */
  async run<Result>(options: RunOptions, work: (harness: Harness) => Promise<Result>): Promise<Result> {
    const { polls = false, probe = new Probe(), ...given } = options;
    const plugins = [...this.required, probe.around(this.plugin)].map((plugin) => quieted(plugin, polls));
    const harness = await createHarness({ chain: this.chain, plugins, ...given });
    try {
      return await work(harness);
    } catch (cause) {
      throw new Error([messageOf(cause), ...(await circumstancesOf(cause, harness))].join('\n'), { cause });
    } finally {
      await harness.close();
    }
  }

  /** The tables after the whole chain. */
  tables(options: RunOptions = {}): Promise<Snapshot> {
    return this.run(options, async (harness) => {
      await harness.sync();
      return harness.snapshot();
    });
  }
}

async function circumstancesOf(error: unknown, { logs, database }: Harness): Promise<string[]> {
  const failure = logs.findLast(({ fields }) => messageOf(error).includes(String(fields.eventId)));
  if (!failure) return [];
  const place = placeOf(failure.fields.err);
  const event = await database.table(events).get({ event_id: String(failure.fields.eventId) });
  return [
    ...(place ? [`At ${relative('', place.file)}:${place.line}`] : []),
    ...(event ? [`Topics: ${show(event.decoded_topics)}`, `Value: ${show(event.decoded_value)}`] : []),
  ];
}

export function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4, maxStringLength: 70 });
}
