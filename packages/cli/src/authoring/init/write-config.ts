import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { StarwakeError } from '@starwake/core';
import { isStarwakeError, type ResolvedConfig } from '@starwake/core/internal';
import type { ConfigOptions } from '../../config/flags.js';
import { configFrom, configWithoutPlugins } from '../../config/load.js';
import { ask } from '../../terminal/prompt.js';
import { print } from '../../terminal/status-line.js';
import { printable } from '../../terminal/text.js';
import { contractsOf, hasSource } from '../codegen/gather.js';
import { literal } from '../codegen/source-text.js';
import { configText, usualStart, withheldNotes } from './config-text.js';
import { type Finding, suggestions, survey } from './survey.js';

export interface InitOptions extends ConfigOptions {
  ledgers?: number;
  yes?: boolean;
}

const FILE = 'indexer.config.ts';
const GENERAL = new Map([
  ['specs', 'interfaces, upgrades and named event fields'],
  ['explorer', 'a web page over all tables'],
]);

const wordsIn = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];

/** Asks for what flags and variables have left open, and again after an answer that is refused. */
async function completeConfig(given: ConfigOptions, isAsking: boolean): Promise<ResolvedConfig> {
  let options = given;
  let config = await configWithoutPlugins(options);
  async function question(
    text: string,
    usual: string,
    toFlags: (answer: string) => ConfigOptions,
  ): Promise<void> {
    const next = { ...options, ...toFlags(await ask(text, usual)) };
    try {
      config = await configWithoutPlugins(next);
      options = next;
    } catch (error) {
      if (!isStarwakeError(error)) throw error;
      print(printable(error.message));
      await question(text, usual, toFlags);
    }
  }
  if (isAsking && !config.network && !hasSource(config))
    await question('Network (mainnet, testnet, futurenet or a passphrase)', 'testnet', (network) => ({
      network,
    }));
  while (isAsking && !hasSource(config)) await question('RPC URL', '', (url) => ({ rpc: wordsIn(url) }));
  while (isAsking && !config.contracts)
    await question('Contracts (C…, or "all")', '', (ids) => ({ contract: wordsIn(ids) }));

  if (!hasSource(config))
    throw new StarwakeError('no_source', 'There is no source. Give --network testnet, --rpc URL or --lake.');
  if (!config.contracts)
    throw new StarwakeError('no_contracts', 'No contract is named. Give --contract C…, or --contract all.');
  return config;
}

function pluginLine(name: string, findings: readonly Finding[], config: ResolvedConfig): string {
  const known = suggestions.find(({ plugin }) => plugin === name);
  const fitting = findings
    .filter((finding) => known && finding.suggestions.includes(known))
    .map(({ contract }) => contract);
  const contracts = (fitting.length > 0 ? fitting : contractsOf(config)).map(literal).join(', ');
  const entry = known?.needsContracts ? `[${literal(name)}, { contracts: [${contracts}] }]` : literal(name);
  const reason = known ? `for ${known.reason}` : GENERAL.get(name);
  return `${entry},${reason ? ` // ${reason}` : ''}`;
}

export async function writeConfig({ ledgers, yes, plugin, ...options }: InitOptions): Promise<void> {
  const existing =
    options.config ??
    readdirSync('.').find((name) => /^indexer\.config\.([cm]?js|ts|json|ya?ml)$/.test(name));
  if (existing)
    throw new StarwakeError(
      'config_exists',
      `init writes a new ${FILE}, and ${existing} is the config here. Edit that, or run init in another folder.`,
    );

  const isAsking = Boolean(process.stdin.isTTY) && !yes;
  const config = await completeConfig(options, isAsking);
  const findings = await survey(config, ledgers);
  const fitting = findings.flatMap((finding) => finding.suggestions.map((each) => each.plugin));
  const usual = [...new Set([...fitting, ...GENERAL.keys()])].join(', ');
  const flagged = plugin && [plugin].flat().join();
  // The explorer goes with any plugins that a flag names, so that the API's address shows a page.
  const answer = flagged
    ? /^none$/i.test(flagged)
      ? flagged
      : `${flagged},explorer`
    : isAsking
      ? await ask('Plugins, or "none"', usual)
      : usual;
  const chosen = [
    ...new Set(wordsIn(answer).map((name) => (/^[\w-]+$/.test(name) ? name.toLowerCase() : name))),
  ].filter((name) => name !== 'none');

  const plugins = chosen.map((name) => pluginLine(name, findings, config));
  writeFileSync(
    FILE,
    configText({ config, folder: process.cwd(), startLedger: usualStart(config), plugins }),
  );
  await configFrom({}).catch((error: unknown) => {
    rmSync(FILE);
    throw error;
  });
  print(
    [
      `Wrote ${FILE}, with ${chosen.join(', ') || 'no plugins'}.`,
      ...withheldNotes(config),
      'Next: starwake start',
    ].join('\n'),
  );
}
