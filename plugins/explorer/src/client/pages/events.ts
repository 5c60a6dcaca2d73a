import { get, urlOf } from '../data/api.js';
import type { ChainEvent, Page } from '../data/shapes.js';
import { type Child, h } from '../dom.js';
import { formatTime } from '../format.js';
import { href, type Visit } from '../location.js';
import { eventList, loadTokensOf, movementOf, parametersOf } from '../parts/event-row.js';
import { eventBrowser } from '../parts/feed.js';
import { badge, card, copyable, facts, heading, pager } from '../parts/layout.js';
import { empty, later } from '../parts/states.js';
import { idLink, ledgerLink, tree } from '../parts/values.js';

export function eventsPage(visit: Visit): Child {
  return [heading('Events', 'The raw log, newest first.'), eventBrowser(visit)];
}

export function eventPage({ signal }: Visit, id: string): Child {
  const body = later(async () => {
    const event = await get<ChainEvent>(`/events/${id}`, {}, signal);
    await loadTokensOf([event]);
    const [parameters, movement] = [parametersOf(event), movementOf(event)];
    const about = facts([
      ['Contract', idLink(event.contract_id)],
      ['Moved', movement && h('span', 'content', movement)],
      ['Transaction', h('a', { class: 'hash', href: href(`/transactions/${event.tx_hash}`) }, event.tx_hash)],
      ['Ledger', ledgerLink(event.ledger)],
      ['Time', `${formatTime(event.ledger_closed_at)} UTC`],
    ]);
    const xdr = facts([
      ...event.topics.map((topic, index) => [`Topic ${index}`, h('code', '', topic)] as const),
      ['Value', h('code', '', event.value)],
    ]);
    return h(
      'div',
      'stack',
      card(
        h('bdi', '', event.event_name || '(unnamed)'),
        about,
        event.event_type !== 'contract' && badge(event.event_type),
        !event.in_successful_call && badge('failed call', 'bad'),
        event.undecodable && badge('undecodable', 'bad'),
        h('a', { href: urlOf(`/events/${id}`) }, 'JSON'),
      ),
      parameters && card('Parameters', facts(parameters.map(([name, value]) => [name, tree(value, 1)]))),
      card(
        'Decoded',
        facts([
          ['Topics', tree(event.decoded_topics)],
          ['Value', tree(event.decoded_value)],
        ]),
      ),
      card('XDR', xdr),
    );
  });
  return [heading('Event', copyable(id)), body];
}

export function transactionPage(visit: Visit, hash: string): Child {
  const body = later(async () => {
    const path = `/transactions/${hash}/events`;
    const { data, next_cursor } = await get<Page<ChainEvent>>(
      path,
      { after: visit.query.after },
      visit.signal,
    );
    if (data.length === 0)
      return empty(
        'The log has no event of this transaction',
        'It may have emitted none, or be out of scope.',
      );
    return [await eventList(data), pager(visit, next_cursor)];
  });
  return [heading('Transaction', copyable(hash)), card('Its events, in order', body)];
}
