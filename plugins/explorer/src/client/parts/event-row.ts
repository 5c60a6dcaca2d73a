import { type ChainEvent, isRecord, type Json } from '../data/shapes.js';
import { loadTokens, tokenOf } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { formatClock, formatTime } from '../format.js';
import { href } from '../location.js';
import { colourOf } from './colours.js';
import { badge } from './layout.js';
import { amount, idLink, pair, summary } from './values.js';

const MOVEMENTS = ['transfer', 'mint', 'burn', 'clawback', 'fee'];

export function loadTokensOf(events: readonly ChainEvent[]): Promise<void> {
  return loadTokens(events.map(({ contract_id }) => contract_id));
}

/** The parameters by name, where the contract's interface declares the event. */
export function parametersOf({ enriched }: ChainEvent): [string, Json][] | undefined {
  if (!isRecord(enriched) || !isRecord(enriched.params)) return undefined;
  return Object.entries(enriched.params).map(([name, item]) => [
    name,
    isRecord(item) ? (item.value ?? null) : item,
  ]);
}

/** A token's movement, as its amount and who took part. */
export function movementOf(event: ChainEvent): Child {
  const { contract_id, event_name, decoded_topics, decoded_value } = event;
  const units = isRecord(decoded_value) ? decoded_value.amount : decoded_value;
  if (!tokenOf(contract_id) || !MOVEMENTS.includes(event_name ?? '')) return undefined;
  if (typeof units !== 'string' || !/^-?\d{1,39}$/.test(units)) return undefined;
  const parties = decoded_topics.filter(
    (topic) => typeof topic === 'string' && /^[A-Z2-7]{56,}$/.test(topic),
  );
  const arrow = event_name === 'transfer' ? ' → ' : ', ';
  const links = parties.map((party, index) => [index > 0 && arrow, summary(party)]);
  return [amount(units, contract_id), h('span', 'group', links)];
}

function contentOf(event: ChainEvent): Child {
  if (event.undecodable) return badge('undecodable', 'bad');
  const topics = event.decoded_topics.slice(event.event_name === null ? 0 : 1);
  const values = event.decoded_value === null ? topics : [...topics, event.decoded_value];
  return (
    movementOf(event) ??
    parametersOf(event)?.map(([name, value]) => pair(name, summary(value))) ??
    values.map((value) => summary(value))
  );
}

export function eventRow(event: ChainEvent): HTMLElement {
  const { event_id, ledger_closed_at: time } = event;
  const name = event.event_name || '(unnamed)';
  const link = { class: `badge ${colourOf(name)}`, href: href(`/events/${event_id}`), title: name };
  return h(
    'li',
    'event row',
    h('span', 'name', h('a', link, name)),
    h('span', 'source', idLink(event.contract_id)),
    h('span', 'content', !event.in_successful_call && badge('failed call', 'bad'), contentOf(event)),
    h(
      'time',
      { datetime: time, title: `${formatTime(time)} UTC, ledger ${event.ledger}` },
      formatClock(time),
    ),
  );
}

export async function eventList(events: readonly ChainEvent[]): Promise<HTMLElement> {
  await loadTokensOf(events);
  return h('ol', 'events', events.map(eventRow));
}
