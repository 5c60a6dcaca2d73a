// A database belongs to one network and one history of it.

import { StarwakeError } from '../base/errors.js';
import type { LogState } from '../db/core-tables.js';
import type { Host } from '../host/host.js';
import type { Writer } from '../log/writer.js';
import { networkOf } from '../stellar/networks.js';
import { describeRange, type LedgerRange } from '../stellar/ranges.js';
import type { LedgerMark, SourceBatch, SourceExtent } from '../stellar/source.js';

function nameOf(passphrase: string): string {
  const { name } = networkOf(passphrase);
  return name === 'custom'
    ? `the network ${JSON.stringify(passphrase)}`
    : name === 'simulated'
      ? 'the simulated network'
      : name;
}

type Claims = Partial<Record<'the database' | 'the config' | 'the source', string | null>>;

/** The passphrase on which all agree that name one. */
export function agreedPassphrase(claims: Claims): string | undefined {
  const [first, ...rest] = Object.entries(claims).filter(
    (claim): claim is [string, string] => typeof claim[1] === 'string',
  );
  const other = rest.find(([, passphrase]) => passphrase !== first?.[1]);
  if (!first || !other) return first?.[1];
  const advice =
    first[0] === 'the database'
      ? 'Use another --database for another network'
      : 'Correct --network, or the source';
  const message = `The networks differ: ${first[0]} is for ${nameOf(first[1])}, and ${other[0]} for ${nameOf(other[1])}. Nothing was written. ${advice}.`;
  throw new StarwakeError('network_mismatch', message);
}

function resetError(evidence: string): StarwakeError {
  const message = `The network seems to have been reset: ${evidence}. Nothing of the new chain was written. Keep this database as a record of the old one, and index into another with --database.`;
  return new StarwakeError('network_reset', message);
}

/** Checks close times against the one that is stored, and gives the newest mark to store. */
export function checkMarks({ mark }: LogState, marks: readonly LedgerMark[]): LedgerMark | null {
  const clash =
    mark &&
    marks.find(({ ledger, closeTime }) =>
      contradicts(Math.sign(ledger - mark.ledger), Math.sign(closeTime - mark.closeTime)),
    );
  if (clash) {
    const [was, is] = [mark, clash].map(
      ({ ledger, closeTime }) => `ledger ${ledger} closed at ${new Date(closeTime * 1000).toISOString()}`,
    );
    throw resetError(`the database has seen that ${was}, and the source now says that ${is}`);
  }
  return marks.reduce((newest, next) => (newest && newest.ledger >= next.ledger ? newest : next), mark);
}

/** Refuses a source of another network, or of another history of it. */
export function checkSource(log: LogState, { passphrase, marks }: SourceExtent): void {
  agreedPassphrase({ 'the database': log.passphrase, 'the source': passphrase });
  checkMarks(log, marks);
}

function contradicts(ledgerOrder: number, timeOrder: number): boolean {
  return timeOrder !== 0 && timeOrder !== ledgerOrder;
}

export function checkHash(
  { last_hash }: LogState,
  { from, hashes }: Pick<SourceBatch, 'from' | 'hashes'>,
): void {
  if (last_hash && hashes && hashes.previous !== last_hash)
    throw resetError(`ledger ${from} does not follow the ledger ${from - 1} that was indexed`);
}

export function gapError(gap: LedgerRange): StarwakeError {
  const message = `The source does not hold ${describeRange(gap)}, and goes on at ${gap.to + 1}. Add a lake that has them (--lake), or set source.skipGaps (SKIP_GAPS=true) to go on and record the gap.`;
  return new StarwakeError('ledgers_unavailable', message, { ledger: gap.from });
}

/** Ties a new database to the source's network and picks its first ledger; or checks an existing one. */
export async function bind(
  host: Host,
  writer: Writer,
  extent: SourceExtent,
  { from, to }: Partial<LedgerRange>,
): Promise<void> {
  const { config } = host;
  const passphrase = agreedPassphrase({
    'the database': writer.log.passphrase,
    'the config': config.network?.passphrase,
    'the source': extent.passphrase,
  });
  if (passphrase === undefined)
    throw new StarwakeError(
      'network_unknown',
      'The source does not say which network it is from. Name it with --network.',
    );
  checkMarks(writer.log, extent.marks);
  const [oldest, tip] = [extent.ranges[0]?.from, extent.ranges.at(-1)?.to];
  if (oldest === undefined || tip === undefined) return;

  const wish = from ?? config.startLedger;
  const start = wish === 'oldest' ? oldest : wish === 'latest' ? tip : (wish ?? extent.defaultStart);
  const isEmpty = writer.cursor < writer.log.start_ledger;
  if (!writer.isBound || (isEmpty && start !== writer.log.start_ledger)) {
    if (start < oldest && !config.source.skipGaps) {
      const message = `The source does not hold ${describeRange({ from: start, to: oldest - 1 })}. Start at ${oldest} or later, or add a lake that has them (--lake).`;
      throw new StarwakeError('ledgers_unavailable', message, { ledger: start });
    }
    if (to !== undefined && to < start)
      throw new StarwakeError(
        'empty_range',
        `Indexing would start at ledger ${start}, after --to ${to}. Choose the first ledger with --from.`,
      );
    const live_from = start >= tip ? start : tip + 1;
    await writer.updateLog(() => ({
      passphrase,
      start_ledger: start,
      last_processed_ledger: start - 1,
      live_from,
      chain_tip_ledger: tip,
    }));
  } else if (
    wish !== undefined &&
    wish !== 'latest' &&
    start < writer.log.start_ledger &&
    writer.log.pruned_below === 0
  ) {
    await writer.updateLog(() => ({ start_ledger: start }));
  }
  host.passphrase = passphrase;
}
