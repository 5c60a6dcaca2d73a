import { type Database, formatEventId, type Row } from '@starwake/core';
import { sightings } from './tables.js';

export type Sighting = Row<typeof sightings>;

export type Mark = Pick<Sighting, 'position' | 'ledger' | 'wasm_hash' | 'previous_wasm_hash'>;

/** A contract's sightings, in chain order. */
export type Timeline = readonly Mark[];

const CONTRACTS_PER_QUERY = 500;
const OPERATION_DIGITS = 19;

/** A read shows how a ledger ended, so it comes after all of that ledger's events. */
export function endOf(ledger: number): string {
  return formatEventId({ ledger, transaction: 2 ** 20 - 1, operation: 2 ** 12 - 1, index: 9_999_999_999 });
}

export function inChainOrder<M extends Mark>(marks: readonly M[]): M[] {
  return [...marks].sort((a, b) => Number(a.position > b.position) - Number(a.position < b.position));
}

export async function loadTimelines(
  database: Database,
  contracts: Iterable<string>,
): Promise<Map<string, Sighting[]>> {
  const wanted = [...new Set(contracts)];
  const timelines = new Map(wanted.map((contract) => [contract, [] as Sighting[]]));
  while (wanted.length > 0) {
    const where = { contract_id: { in: wanted.splice(0, CONTRACTS_PER_QUERY) } };
    for await (const row of database.table(sightings).scan({ where }))
      timelines.get(row.contract_id)?.push(row);
  }
  return timelines;
}

/** Every hash in these timelines, with a ledger by which it existed. */
export function hashesIn(timelines: Iterable<Timeline>): Map<string, number> {
  const hashes = new Map<string, number>();
  for (const { ledger, wasm_hash, previous_wasm_hash } of [...timelines].flat()) {
    for (const hash of [previous_wasm_hash, wasm_hash]) if (hash !== null) hashes.set(hash, ledger);
  }
  return hashes;
}

/** The modules that may have emitted an event, the likeliest first. */
export function hashesAt(timeline: Timeline, eventId: string): string[] {
  const passed = timeline.filter(({ position }) => position < eventId);
  const [last, next] = [passed.at(-1), timeline[passed.length]];
  const live = last?.wasm_hash ?? next?.previous_wasm_hash ?? next?.wasm_hash;
  // The call that upgrades a contract finishes on the old code, and a later call of that operation runs the new.
  const upgrade = passed.find(({ position }) => position.startsWith(eventId.slice(0, OPERATION_DIGITS)));
  // The next upgrade's event names what it replaced, which is right even across a gap in the log.
  return [upgrade?.previous_wasm_hash, next?.previous_wasm_hash ?? live].filter(
    (hash) => typeof hash === 'string',
  );
}
