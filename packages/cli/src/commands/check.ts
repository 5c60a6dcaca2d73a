import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ConfiguredPlugin, StarwakeError } from '@starwake/core';
import { hideSecrets, readVariable } from '@starwake/core/internal';
import { checkPlugin, type CheckResult, generateChain, type SimulatedChain } from '@starwake/testing';
import { chainFrom, fixturesIn } from '../authoring/fixtures.js';
import { entryOf, type Manifest, manifestIn, mistakesIn } from '../authoring/plugin-package.js';
import { configFrom } from '../config/load.js';
import { scenes } from '../config/scenes.js';
import { print } from '../terminal/status-line.js';
import { printable } from '../terminal/text.js';

interface CheckFlags {
  config?: string;
  fixture?: string[];
  postgres?: string;
}

const SIMULATED_LEDGERS = 60;
const LABELS = { passed: 'pass', failed: 'FAIL', skipped: 'skip' } as const;
const INDENT = ' '.repeat(21);

/** What to load for a name, a file or a package's folder, and the folder that may hold its fixtures. */
function locate(target: string): { entry: string; folder: string; manifest?: Manifest } {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isFile()) return { entry: resolve(target), folder: dirname(target) };
  const manifest = stats && manifestIn(target);
  if (manifest) return { entry: entryOf(resolve(target), manifest), folder: target, manifest };
  if (target !== '.') return { entry: target, folder: '.' };
  const message = 'This folder has no package.json. Name the plugin: starwake check ./my-plugin.ts';
  throw new StarwakeError('unknown_plugin', message);
}

/** The plugin after those that it requires, each with the options that the config gives it. */
async function pluginsFor(
  entry: string,
  chain: SimulatedChain,
  config?: string,
): Promise<ConfiguredPlugin[]> {
  const contract = chain.contracts();
  const flags = { config, plugin: [entry], contract: contract.length > 0 ? contract : undefined };
  const { plugins } = await configFrom(flags, { env: {} });
  return plugins.map(({ declared, options }) => ({ definition: declared, options }));
}

function packageResult(manifest: Manifest): CheckResult {
  const mistakes = mistakesIn(manifest);
  if (mistakes.length > 0) return { name: 'package', outcome: 'failed', detail: mistakes.join('\n') };
  return {
    name: 'package',
    outcome: 'passed',
    detail: 'Its package.json has the keyword, peer and entry point.',
  };
}

export async function check(target: string, flags: CheckFlags): Promise<void> {
  process.setSourceMapsEnabled(true);
  const { entry, folder, manifest } = locate(target);
  const postgres = flags.postgres ?? readVariable(process.env, 'TEST_POSTGRES_URL');
  const fixtures = flags.fixture ?? [folder, '.'].map(fixturesIn).find(({ length }) => length > 0);
  const all: CheckResult[] = [];

  for (const fixture of fixtures ?? [undefined]) {
    const chain = fixture ? await chainFrom(fixture) : generateChain({ ledgers: SIMULATED_LEDGERS, scenes });
    const plugins = await pluginsFor(entry, chain, flags.config);
    const plugin = plugins.pop() as ConfiguredPlugin;
    print(
      `Checking ${plugin.definition.name} on ${fixture ?? 'the simulated network, as it has no fixture'}.`,
    );
    const report = await checkPlugin(plugin, { chain, plugins, postgres });
    const results = [...(manifest && all.length === 0 ? [packageResult(manifest)] : []), ...report.results];
    for (const { name, outcome, detail } of results) {
      const text = printable(hideSecrets(detail)).replaceAll('\n', `\n${INDENT}`);
      print(`  ${LABELS[outcome]}  ${name}`.padEnd(INDENT.length) + text);
    }
    all.push(...results);
  }

  const failed = new Set(all.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name));
  if (failed.size > 0)
    throw new StarwakeError('check_failed', `The check failed: ${[...failed].join(', ')}.`);
  const lacksPostgres = all.some(({ name, outcome }) => name === 'postgres' && outcome === 'skipped');
  print(lacksPostgres ? 'Passed, on SQLite only. Add --postgres URL before you publish.' : 'Passed.');
}
