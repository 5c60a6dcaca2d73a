import { isStarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { liveTablesOf, whyRowsCannotStay } from '../catalog/generations.js';
import { missingColumns } from '../catalog/plugin-tables.js';
import type { ResolvedConfig } from '../config/config.js';
import { type BuildState, type LogState, pluginCursors, plugins } from '../db/core-tables.js';
import { inspectFormat } from '../db/migrations/migrate.js';
import { Store } from '../db/store.js';
import { checkPlugins } from '../host/check-plugins.js';
import { Host } from '../host/host.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import { agreedPassphrase } from '../ingest/network-guard.js';
import { describeGap, type Span } from '../log/coverage.js';
import { type Need, needsOf, readWatched } from '../log/needs.js';
import { tablesOf } from '../plugin/definition.js';
import { onlyAddsTo } from '../projection/fingerprint.js';
import { Following } from '../projection/following.js';
import { isPruned, whyRebuildLosesRows } from '../projection/projections.js';
import type { Routing } from '../projection/routing.js';

/** One thing that the next `start` or `sync` would do to the database. */
export interface PlannedStep {
  /** `database`, `log`, or a plugin's name. */
  readonly subject: string;
  readonly action: 'create' | 'migrate' | 'fetch' | 'build' | 'rebuild' | 'carry-over' | 'stop' | 'keep';
  readonly detail: string;
}

/** What this config would migrate, rebuild or fetch. It writes nothing, and asks no source. */
export async function plan(config: ResolvedConfig, log: Logger): Promise<PlannedStep[]> {
  checkPlugins(config.plugins.map(({ definition }) => definition));
  const store = await Store.open(config.database, log, {
    schema: config.schema,
    mustExist: true,
    readOnly: true,
  }).catch((error: unknown) =>
    isStarwakeError(error) && error.code === 'no_database' ? undefined : Promise.reject(error),
  );
  if (!store) {
    const names = config.plugins.map(({ definition }) => definition.name).join(', ');
    return [
      {
        subject: 'database',
        action: 'create',
        detail: names ? `with the tables of ${names}` : 'with no plugin',
      },
    ];
  }
  try {
    const state = await store.logState();
    agreedPassphrase({ 'the database': state.passphrase, 'the config': config.network?.passphrase });
    return await planFor(new Host(config, store, state.database_id, { log }), state);
  } finally {
    await store.close();
  }
}

async function planFor(host: Host, stored: LogState): Promise<PlannedStep[]> {
  const { store, config } = host;
  const steps: PlannedStep[] = [];
  if ((await inspectFormat(store.driver)) === 'older')
    steps.push({
      subject: 'database',
      action: 'migrate',
      detail: 'to a format that older releases cannot open. Stop them, and take a backup',
    });

  const { startLedger } = config;
  const startsEarlier =
    typeof startLedger === 'number' && startLedger < stored.start_ledger && stored.pruned_below === 0;
  const log = startsEarlier ? { ...stored, start_ledger: startLedger } : stored;
  const following = new Following(host);
  const configured = host.plugins.map(({ name }) => name);
  const coverage = await host.reader.coverage(log);
  const watchedBy = await readWatched(store);
  const builds = await store.rows(pluginCursors);
  const lacking = coverage.gaps(needsOf(following.interests, watchedBy)).map(describeGap);
  for (const detail of new Set(lacking))
    steps.push({ subject: 'log', action: 'fetch', detail: `${detail}, if a source has them` });

  const rebuilt = new Set<string>();
  for (const plugin of host.plugins) {
    const required = configured.filter((name) => plugin.requires.includes(name));
    const routing = following.routingOf(plugin);
    const needs = needsOf(routing.allInterests, watchedBy);
    const own = await planPlugin(store, log, {
      plugin,
      required,
      routing,
      needs,
      gaps: coverage.gaps(needs),
      builds,
      rebuilt,
    });
    if (own.some(({ action }) => action === 'rebuild')) rebuilt.add(plugin.name);
    steps.push(...own.map((step) => ({ subject: plugin.name, ...step })));
  }
  for (const { name } of await store.rows(plugins)) {
    if (!configured.includes(name))
      steps.push({
        subject: name,
        action: 'keep',
        detail: 'it is not configured, so its tables stand still',
      });
  }
  return steps;
}

interface PluginFacts {
  readonly plugin: HostedPlugin;
  /** In the order of the config. */
  readonly required: readonly string[];
  readonly routing: Routing;
  readonly needs: readonly Need[];
  readonly gaps: readonly Span[];
  /** Of all plugins. */
  readonly builds: readonly BuildState[];
  /** The plugins before it that will be rebuilt. */
  readonly rebuilt: ReadonlySet<string>;
}

async function planPlugin(
  store: Store,
  log: LogState,
  { plugin, required, routing, needs, gaps, builds, rebuilt }: PluginFacts,
): Promise<Omit<PlannedStep, 'subject'>[]> {
  const { name, definition } = plugin;
  const record = await store.table(plugins).get({ name });
  const buildOf = (owner: string, kind = 'live'): BuildState | undefined =>
    builds.find(({ plugin, build }) => plugin === owner && build === kind);
  const live = buildOf(name);
  const isFinal = isPruned(log, needs);
  if (!record || !live)
    return [
      {
        action: 'build',
        detail: `it is new, and ${isFinal ? `will be partial, from ledger ${log.pruned_below}` : 'reads the whole log'}`,
      },
    ];

  const steps: Omit<PlannedStep, 'subject'>[] = [];
  const migrations = (definition.migrations ?? []).filter(
    (migration) => !record.migrations.includes(migration.name),
  );
  for (const migration of migrations)
    steps.push({ action: 'migrate', detail: `runs its migration "${migration.name}"` });
  const { reader } = store.driver;
  const tables = await liveTablesOf(store, reader, definition);
  const isOutdated =
    live.fingerprint !== routing.fingerprint && !onlyAddsTo(plugin, live.fingerprint, tables);
  for (const table of tablesOf(definition).filter(({ durable }) => durable || !isOutdated)) {
    const isNew = !record.tables.some((known) => known.name === table.name);
    const added = isNew
      ? [table.name]
      : (await missingColumns(reader, table)).map((column) => `${table.name}.${column}`);
    if (added.length > 0) steps.push({ action: 'migrate', detail: `adds ${added.join(', ')} in place` });
  }

  const generations = required.map((other) => buildOf(other)?.generation ?? 1);
  const reason = [
    live.version !== definition.version && `its version goes from ${live.version} to ${definition.version}`,
    isOutdated && 'its options or tables have changed',
    (record.rebuild_request || buildOf(name, 'shadow')) && 'a rebuild was asked for, or is under way',
    plugin.requires.some((required) => rebuilt.has(required)) && 'a plugin that it requires is rebuilt',
    live.basis !== routing.basis(generations) && 'its contracts have changed',
    (live.stale || gaps.some((gap) => gap.from <= live.cursor)) && 'history is added behind its cursor',
  ].find(Boolean);
  if (!reason) return steps;
  const loss = whyRebuildLosesRows(log, needs, gaps);
  const blocker =
    isOutdated && migrations.length === 0 ? await whyRowsCannotStay(reader, tables, definition) : undefined;
  const goesOn = `keeps its rows, and the change applies from ledger ${live.cursor + 1}`;
  const otherwise = blocker ? `stops, since ${blocker}` : goesOn;
  if (!loss || !isFinal)
    return [
      ...steps,
      {
        action: 'rebuild',
        detail: loss ? `${reason}. But ${loss}; unless a source has them, it ${otherwise}` : reason,
      },
    ];
  return [
    ...steps,
    { action: blocker ? 'stop' : 'carry-over', detail: `${reason}, but ${loss}. It ${otherwise}` },
  ];
}
