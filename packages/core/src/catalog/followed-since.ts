import { type BuildState, OPERATOR, pluginCursors, watchedContracts } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { Coverage } from '../log/coverage.js';
import { ADOPTED } from '../log/needs.js';
import { loadSelection } from '../log/stored-selections.js';
import type { FollowedQuery } from '../plugin/database.js';
import { baseAddressOf } from '../stellar/addresses.js';
import { keysOf, type Subject } from '../stellar/selectors.js';

/** From which ledger a build takes what is about the subject. */
async function takenFrom(
  store: Store,
  { plugin, generation, scope, version_from }: BuildState,
  subject: Subject,
): Promise<number> {
  // Rows that could not be rebuilt may be from before it took this.
  const earliest = version_from ?? 0;
  const selection = await loadSelection(store, scope);
  if (selection.takes(subject)) return earliest;
  const watchers = [{ plugin, generation }];
  // The operator's addresses go to the plugins that take all that the config selects.
  const { followed } = await store.logState();
  if (followed && selection.includes(await loadSelection(store, followed.defaultScope)))
    watchers.push({ plugin: OPERATOR, generation: ADOPTED });
  const watches = await store.rows(watchedContracts, { or: watchers, contract_id: { in: keysOf(subject) } });
  return Math.max(earliest, Math.min(...watches.map(({ from_ledger }) => from_ledger)));
}

export async function followedSince(
  store: Store,
  { kind, contract, address, plugin }: FollowedQuery,
): Promise<number | null> {
  const log = await store.logState();
  const subject = {
    ledger: 0,
    contracts: contract ? [contract] : [],
    addresses: address ? [baseAddressOf(address)] : [],
    wasm: [],
  };
  const build =
    plugin === undefined ? undefined : await store.table(pluginCursors).get({ plugin, build: 'live' });
  if (plugin !== undefined && (!build || build.stale)) return null;
  const cursor = build?.cursor ?? log.last_processed_ledger;
  const held = (await Coverage.load(store, log))
    .rangesOf(kind, subject)
    .find(({ from, to }) => from <= cursor && cursor <= to);
  const since = Math.max(
    held?.from ?? Infinity,
    build ? Math.max(log.retained_from, await takenFrom(store, build, subject)) : 0,
  );
  return since <= cursor ? since : null;
}
