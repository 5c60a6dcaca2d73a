import { messageOf, type StarwakeError } from '../base/errors.js';
import type { Host } from '../host/host.js';
import { setEnriched } from '../log/append.js';
import { EventViews } from '../stellar/event-views.js';
import type { Batch } from './batch.js';

/** Fills in `enriched` from the first plugin that answers for each event. */
export async function enrich({ plugins }: Host, { rows }: Batch, stop: AbortSignal): Promise<void> {
  const enrichers = plugins.filter(({ hooks }) => hooks.enrich.isUsed());
  if (enrichers.length === 0) return;
  const readable = rows.filter(({ event }) => !event.undecodable);
  const views = new EventViews(readable.map(({ event }) => event));
  const waiting = new Map(readable.map((row, position) => [views.at(position), row]));
  for (const plugin of enrichers) {
    let firstError: StarwakeError | undefined;
    await plugin.call('enrich', stop, () => {
      for (const [event, row] of waiting) {
        try {
          const enriched = plugin.hooks.enrich.call(event);
          if (enriched === undefined) continue;
          if (enriched !== null) setEnriched(row, enriched);
          waiting.delete(event);
        } catch (error) {
          firstError ??= plugin.blame(error, 'enrich', { ledger: event.ledger, eventId: event.id });
        }
      }
    });
    if (firstError) plugin.log.error({ err: firstError.cause }, messageOf(firstError));
  }
}

export function noticeBatch(host: Host, { from, to, events }: Batch, stop: AbortSignal): Promise<void> {
  return host.notice('batch', stop, Object.freeze({ from, to, events }));
}
