import type { PluginStatus, Status } from '@starwake/core';
import { alignColumns, countOf, formatCount, formatDuration, printable } from './text.js';

const CONTRACTS_SPELLED_OUT = 2;

function describeScope({
  contracts,
  addresses = 0,
  wasm = [],
}: Omit<Status['held'][number], 'from' | 'to'>): string {
  if (contracts === 'all') return 'all contracts';
  const parts = [
    contracts.length > CONTRACTS_SPELLED_OUT ? countOf(contracts.length, 'contract') : contracts.join(', '),
    addresses > 0 && `${formatCount(addresses)} ${addresses === 1 ? 'address' : 'addresses'}`,
    ...wasm.map((hash) => `code ${hash}`),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing yet';
}

function rangeRows(label: string, ranges: Status['held']): string[][] {
  if (ranges.length === 0) return [[label, 'none']];
  return ranges.map(({ from, to, ...scope }, at) => [
    at === 0 ? label : '',
    `${from} to ${to}, ${describeScope(scope)}`,
  ]);
}

function notesOn(plugin: PluginStatus): string {
  return [
    plugin.rebuildCursor !== null && `rebuilt through ledger ${plugin.rebuildCursor}`,
    plugin.state === 'unconfigured' && 'not named by this config or by --plugin',
    plugin.versionFrom !== null && `this version applies from ledger ${plugin.versionFrom}`,
    plugin.stale && 'stale: history was added behind its cursor',
    plugin.partial && 'partial: built from a log with gaps',
    plugin.holdsPruning && 'holds pruning back',
  ]
    .filter(Boolean)
    .join('; ');
}

function pluginLines(plugins: Status['plugins']): string[] {
  if (plugins.length === 0) return [];
  const table = alignColumns([
    ['Plugin', 'Version', 'State', 'Cursor'],
    ...plugins.map((plugin) => [
      plugin.name,
      String(plugin.version),
      plugin.state,
      String(plugin.cursor),
      notesOn(plugin),
    ]),
  ]);
  return [
    '',
    ...table,
    ...plugins.flatMap(({ name, error }) => (error ? ['', `${name}: ${error.message}`] : [])),
  ];
}

function describeArchive({ through, events, files, bytes }: NonNullable<Status['archive']>): string {
  if (through === null) return 'empty';
  return `through ${through}: ${countOf(events, 'event')}, ${countOf(files, 'file')}, ${formatCount(Math.ceil(bytes / 1e6))} MB`;
}

export function describeStatus(
  { network, log, lastError, archive, held, gaps, entryGaps, transactionGaps, plugins }: Status,
  now: Date,
): string {
  const stall = [lastError && `Stalled: ${lastError}`, archive?.error].flatMap((fault) =>
    fault ? ['', fault] : [],
  );
  if (!network || !log)
    return printable(['Nothing has been indexed yet.', ...stall, ...pluginLines(plugins)].join('\n'));
  const lag = log.lag === 0 ? 'level with the source' : `${countOf(log.lag, 'ledger')} behind`;
  const age = formatDuration((now.getTime() - log.updatedAt.getTime()) / 1000);
  const facts = alignColumns([
    ['Network', network.name === 'custom' ? network.passphrase : network.name],
    ['Scope', describeScope({ ...log, contracts: log.scope })],
    ['Cursor', `${log.cursor}, ${lag} as of ${age} ago`],
    ['Events', `${formatCount(log.eventsIngested)} ingested`],
    ...(archive ? [['Archive', describeArchive(archive)]] : []),
    ...rangeRows('Held', held),
    ...rangeRows('Gaps', gaps),
    ...entryGaps.flatMap((gap) => rangeRows(`No ${gap.type} changes`, [gap])),
    ...transactionGaps.flatMap((gap) =>
      rangeRows(gap.type === 'code' ? 'Unknown code' : `No ${gap.type}`, [gap]),
    ),
  ]);
  return printable([...facts, ...stall, ...pluginLines(plugins)].join('\n'));
}
