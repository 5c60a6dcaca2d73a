import { describeScope } from '../chain/scope.js';
import { StarwakeError } from '../errors.js';
import type { Host } from '../host/host.js';
import { createSource } from '../sources/create-source.js';
import type { Scope, Source } from '../sources/source.js';
import type { IndexerOptions } from './indexer.js';
import { recordTrouble } from './leader.js';
import { followedBy } from './session.js';

/** The configured source, or what the plugins' `source` hooks put in its place. */
export async function openSource(host: Host, options: IndexerOptions): Promise<Source> {
  const { config, log, metrics, passphrase } = host;
  // Only the ingester's trouble is a stall of the log.
  const onTrouble = (message: string): void =>
    void (options.roles.includes('ingest') && recordTrouble(host, message));
  const environment = { log, metrics, passphrase, startLedger: config.startLedger, onTrouble };
  let source = options.source ?? createSource(config.source, environment);
  for (const plugin of host.plugins) {
    source = (await plugin.call('source', undefined, () => plugin.hooks.source.promise(source))) ?? source;
  }
  if (source) return source;
  throw new StarwakeError(
    'no_source',
    'There is no source to read ledgers from. Pass --rpc URL or --lake, or set "source" in the config.',
  );
}

/** Refuses an empty scope, and says in one line what will be indexed. */
export async function sourceToIngest(host: Host, options: IndexerOptions): Promise<Source> {
  const scope = requireScope(host);
  const source = await openSource(host, options);
  host.log.info(`Scope: ${describeScope(scope)}, from ${source.name}.`);
  return source;
}

export function requireScope(host: Host): Scope {
  const { scope } = followedBy(host);
  if (scope.length > 0) return scope;
  const message = `No contract is named, so there is nothing to index. Pass --contract C…, set CONTRACT_IDS, or list "contracts" in the config. "all" takes the whole network, about 10 million events a day on mainnet.`;
  throw new StarwakeError('no_contracts', message);
}
