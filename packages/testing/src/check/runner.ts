import { relative } from 'node:path';
import { type ConfiguredPlugin, events } from '@starwake/core';
import { messageOf, placeOf } from '@starwake/core/internal';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import { createHarness, type Harness, type HarnessOptions } from '../harness/harness.js';
import type { Snapshot } from '../harness/snapshot.js';
import { show } from './difference.js';
import { Probe, quieted } from './probe.js';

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
