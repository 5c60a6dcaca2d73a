import { useState } from 'preact/hooks';
import { tokenOf } from '../data/tokens.js';
import { type ChainEvent, isRecord, type Json } from '../data/types.js';
import { formatClock, formatTime } from '../format.js';
import { colourOf } from '../parts/colours.js';
import { Badge, type Child } from '../parts/layout.js';
import { Amount, IdLink, Pair, Summary } from '../parts/values.js';
import { href } from '../paths.js';

const MOVEMENTS = ['transfer', 'mint', 'burn', 'clawback', 'fee'];

/** The parameters by name, where the contract's interface declares the event. */
export function parametersOf({ enriched }: ChainEvent): [string, Json][] | undefined {
  if (!isRecord(enriched) || !isRecord(enriched.params)) return undefined;
  return Object.entries(enriched.params).map(([name, item]) => [
    name,
    isRecord(item) ? (item.value ?? null) : item,
  ]);
}

/** A token's movement, as its amount and who took part. */
export function movementOf({ contract_id, event_name, decoded_topics, decoded_value }: ChainEvent): Child {
  const units = isRecord(decoded_value) ? decoded_value.amount : decoded_value;
  if (!tokenOf(contract_id) || !MOVEMENTS.includes(event_name ?? '')) return undefined;
  if (typeof units !== 'string' || !/^-?\d{1,39}$/.test(units)) return undefined;
  const parties = decoded_topics.filter(
    (topic) => typeof topic === 'string' && /^[A-Z2-7]{56,}$/.test(topic),
  );
  const arrow = event_name === 'transfer' ? ' → ' : ', ';
  return (
    <>
      <Amount units={units} token={contract_id} />
      <span class="group">
        {parties.map((party, index) => [index > 0 && arrow, <Summary value={party} />])}
      </span>
    </>
  );
}

function contentOf(event: ChainEvent): Child {
  if (event.undecodable) return <Badge tone="bad">undecodable</Badge>;
  const topics = event.decoded_topics.slice(event.event_name === null ? 0 : 1);
  const values = event.decoded_value === null ? topics : [...topics, event.decoded_value];
  return (
    movementOf(event) ??
    parametersOf(event)?.map(([name, value]) => (
      <Pair name={name}>
        <Summary value={value} />
      </Pair>
    )) ??
    values.map((value) => <Summary value={value} />)
  );
}

function EventRow({ event, isFresh }: { event: ChainEvent; isFresh: boolean }): Child {
  const { event_id, ledger_closed_at: time } = event;
  const name = event.event_name || '(unnamed)';
  return (
    <li class={isFresh ? 'event row fresh' : 'event row'}>
      <span class="name">
        <a class={`badge ${colourOf(name)}`} href={href(`/events/${event_id}`)} title={name}>
          {name}
        </a>
      </span>
      <span class="source">
        <IdLink id={event.contract_id} />
      </span>
      <span class="content">
        {!event.in_successful_call && <Badge tone="bad">failed call</Badge>}
        {contentOf(event)}
      </span>
      <time datetime={time} title={`${formatTime(time)} UTC, ledger ${event.ledger}`}>
        {formatClock(time)}
      </time>
    </li>
  );
}

export function EventList({ events }: { events: readonly ChainEvent[] }): Child {
  const [newestAtFirst] = useState(
    events.reduce((newest, { event_id }) => (event_id > newest ? event_id : newest), ''),
  );
  return (
    <ol class="events">
      {events.map((event) => (
        <EventRow key={event.event_id} event={event} isFresh={event.event_id > newestAtFirst} />
      ))}
    </ol>
  );
}
