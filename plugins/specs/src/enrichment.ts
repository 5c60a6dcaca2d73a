import type { xdr } from '@stellar/stellar-sdk';
import type { Module } from './fetch-spec.js';
import { type EnrichedEvent, matchEvent } from './spec/match-event.js';
import { hashesAt, type Timeline } from './timeline.js';

/** What is known of one contract's code. */
export interface Knowledge {
  readonly timeline: Timeline;
  readonly modules: ReadonlyMap<string, Module>;
}

/** Decodes an event with the version that was live when it was emitted. */
export function enrich(
  { timeline, modules }: Knowledge,
  eventId: string,
  decode: () => { scTopics: readonly xdr.ScVal[]; scValue: xdr.ScVal },
): EnrichedEvent | null {
  for (const hash of hashesAt(timeline, eventId)) {
    const spec = modules.get(hash)?.spec;
    if (!spec?.events.length) continue;
    const { scTopics, scValue } = decode();
    const match = matchEvent(spec, scTopics, scValue);
    if (match) return match.enriched;
  }
  return null;
}
