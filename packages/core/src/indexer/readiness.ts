import { type LogState, pluginCursors } from '../db/core-tables.js';
import type { Host } from '../host/host.js';
import { derivedTablesOf } from '../plugin/definition.js';
import { fingerprintOf } from '../projection/fingerprint.js';

/**
 * Gives a way to ask which plugins' tables are still those of another deployment, which was ingesting when this
 * process started. Such a process needs no traffic until its own are live, since the other's replicas have it.
 */
export async function awaitedPlugins(host: Host, log: LogState): Promise<() => Promise<string[]>> {
  const { store } = host;
  const fingerprints = host.plugins
    .filter(({ definition }) => derivedTablesOf(definition).length > 0)
    .map((plugin) => ({ name: plugin.name, own: fingerprintOf(plugin) }));
  let awaited = fingerprints.filter(
    ({ name, own }) => log.followed && log.followed.fingerprints?.[name] !== own,
  );
  if (awaited.length > 0 && !(await store.driver.succession?.held())?.ingest) awaited = [];

  return async () => {
    if (awaited.length === 0) return [];
    const { followed, last_processed_ledger } = await store.logState();
    const level = last_processed_ledger - host.config.api.readyLagLedgers;
    const builds = await store.rows(pluginCursors);
    awaited = awaited.filter(
      ({ name, own }) =>
        followed?.fingerprints?.[name] !== own ||
        builds.some(
          ({ plugin, build, fingerprint, cursor }) =>
            plugin === name && build === 'live' && (fingerprint !== own || cursor < level),
        ),
    );
    return awaited.map(({ name }) => name);
  };
}
