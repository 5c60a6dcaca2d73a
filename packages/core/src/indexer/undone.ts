import type { PluginStatus, Status } from '../plugin/status.js';
import { describeRange } from '../stellar/ranges.js';
import { describeScope } from '../stellar/selectors.js';

/** A sentence for each thing that a run towards `target` has left undone. */
export function listUndone({ log, gaps, plugins }: Status, target: number, acceptsGaps: boolean): string[] {
  const cursor = log?.cursor ?? 0;
  return [
    ...(cursor < target
      ? [`The source ends at ledger ${cursor}, before ${target}. Run this again once it has more.`]
      : []),
    ...(acceptsGaps ? [] : gaps).map(
      (gap) =>
        `The log lacks ${describeRange(gap)} of ${describeScope(gap.contracts)}. Add a lake that has them (--lake), or set source.skipGaps to accept that.`,
    ),
    ...plugins.flatMap((plugin) => undoneBy(plugin, cursor) ?? []),
  ];
}

export function undoneBy(
  { name, state, error, stale, cursor }: PluginStatus,
  logCursor: number,
): string | undefined {
  if (state === 'unconfigured') return undefined;
  if (error) return error.message;
  if (state !== 'live')
    return `The plugin ${name} is at ledger ${cursor} of ${logCursor}, and waits for a plugin that it requires.`;
  if (stale)
    return `The plugin ${name} is stale, and the log is not whole. Add a source that has the rest, or run "starwake rebuild ${name} --partial" to accept what it holds.`;
  return undefined;
}
