import type { ConfiguredPlugin, Plugin, PluginEntry } from '@starwake/core';
import { inspectPlugin, messageOf, resolveConfig, type ResolvedPlugin } from '@starwake/core/internal';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import { Probe, Runner } from './runner.js';
import { type Baseline, type Trial, trials } from './trials.js';

export interface CheckOptions {
  /** Inputs of the kinds that the plugin handles. The chain is left as it is. */
  chain: SimulatedChain;
  /** The plugins that it requires, where they need options or cannot be found by name. */
  plugins?: readonly PluginEntry[];
  /** A server on which databases may be created and dropped. Without it, only SQLite is checked. */
  postgres?: string;
}

export interface CheckResult {
  readonly name: string;
  readonly outcome: 'passed' | 'failed' | 'skipped';
  readonly detail: string;
}

export interface CheckReport {
  /** No result has failed. */
  readonly passed: boolean;
  readonly results: readonly CheckResult[];
}

/** One trial moves the clock of the whole process, so checks take turns. */
let turn: Promise<unknown> = Promise.resolve();

/** The conformance check. A required `contracts` option defaults to every contract on the chain. */
export function checkPlugin(plugin: Plugin | ConfiguredPlugin, options: CheckOptions): Promise<CheckReport> {
  const report = turn.then(async () => {
    const results = await runTrials(plugin, options);
    return { passed: results.every(({ outcome }) => outcome !== 'failed'), results };
  });
  turn = report.catch(() => undefined);
  return report;
}

async function resultOf(name: string, trial: () => ReturnType<Trial>): Promise<CheckResult> {
  try {
    const said = await trial();
    if (typeof said === 'string') return { name, outcome: 'passed', detail: said };
    return { name, outcome: 'skipped', detail: said.skipped };
  } catch (error) {
    return { name, outcome: 'failed', detail: messageOf(error) };
  }
}

async function runTrials(plugin: Plugin | ConfiguredPlugin, options: CheckOptions): Promise<CheckResult[]> {
  const { chain, plugins = [], postgres } = options;
  let subject: { runner: Runner; plugin: ResolvedPlugin } | undefined;
  const manifest = await resultOf('manifest', async () => {
    const contracts = chain.contracts();
    const config = await resolveConfig(
      { contracts: contracts.length > 0 ? contracts : [chain.nativeContract], plugins: [...plugins, plugin] },
      { folder: process.cwd() },
    );
    const checked = config.plugins.find(
      ({ definition }) => definition === plugin.definition,
    ) as ResolvedPlugin;
    const required = config.plugins.filter((other) => other !== checked);
    const runner = new Runner(chain, checked, required);
    await runner.run({}, (harness) => harness.url());
    subject = { runner, plugin: checked };
    return 'Its name, version, options, tables and routes are valid.';
  });
  if (!subject) return [manifest];

  const { runner } = subject;
  const { filters } = inspectPlugin(subject.plugin);
  const derived = Object.values(plugin.definition.tables ?? {}).filter(({ durable }) => !durable);
  if (filters.length + derived.length === 0) {
    const detail = 'It has no handler and no derived table, so there is nothing to replay.';
    return [manifest, { name: 'events', outcome: 'skipped', detail }];
  }

  let baseline: Baseline | undefined;
  const events = await resultOf('events', async () => {
    const probe = new Probe();
    const tables = await runner.tables({ probe });
    const empty = derived.map(({ name }) => name).filter((name) => tables[name]?.length === 0);
    const advice =
      'so nothing can be shown. Check it on ledgers that it handles, as "starwake record" saves them.';
    const [unreached] = [...probe.handled].find(([, ids]) => ids.size === 0) ?? [];
    if (unreached) throw new Error(`No ${unreached} reached a handler, ${advice}`);
    if (empty.length > 0 && empty.length === derived.length)
      throw new Error(`No handler wrote a row, ${advice}`);
    baseline = { runner, probe, tables, postgres };
    const unproven = empty.length > 0 ? ` They wrote no row to ${empty.join(', ')}.` : '';
    const counts = [...probe.handled].map(([name, { size }]) => `${size} ${name}${size === 1 ? '' : 's'}`);
    return `Its handlers took ${counts.join(', ') || 'only rows or findings'}.${unproven}`;
  });

  const results = [manifest, events];
  for (const [name, trial] of Object.entries(trials)) {
    const first = baseline;
    if (first) results.push(await resultOf(name, () => trial(first)));
  }
  return results;
}
