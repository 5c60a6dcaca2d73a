import { urlOf } from '../data/api.js';
import { viewsOn } from '../data/catalog.js';
import { useApi } from '../data/loading.js';
import type { ChainEvent } from '../data/types.js';
import { EventBrowser } from '../events/browser.js';
import { Feed } from '../events/feed.js';
import { movementOf, parametersOf } from '../events/row.js';
import { formatTime } from '../format.js';
import { visit } from '../location.js';
import { JsonLink } from '../parts/api-links.js';
import { Badge, Card, type Child, Copyable, Facts, Heading } from '../parts/layout.js';
import { PluginView } from '../parts/plugin-view.js';
import { Show } from '../parts/states.js';
import { IdLink, LedgerLink, Tree } from '../parts/values.js';
import { href } from '../paths.js';

export function EventsPage(): Child {
  return (
    <>
      <Heading title="Events">The raw log, newest first.</Heading>
      <EventBrowser />
    </>
  );
}

function EventDetails({ event }: { event: ChainEvent }): Child {
  const [parameters, movement] = [parametersOf(event), movementOf(event)];
  const actions = (
    <>
      {event.event_type !== 'contract' && <Badge>{event.event_type}</Badge>}
      {!event.in_successful_call && <Badge tone="bad">failed call</Badge>}
      {event.undecodable && <Badge tone="bad">undecodable</Badge>}
      <JsonLink path={`/events/${event.event_id}`} />
    </>
  );
  return (
    <>
      <Card title={<bdi>{event.event_name || '(unnamed)'}</bdi>} actions={actions}>
        <Facts
          entries={[
            ['Contract', <IdLink id={event.contract_id} />],
            ['Moved', movement && <span class="content">{movement}</span>],
            [
              'Transaction',
              <a class="hash" href={href(`/transactions/${event.tx_hash}`)}>
                {event.tx_hash}
              </a>,
            ],
            ['Ledger', <LedgerLink ledger={event.ledger} />],
            ['Time', `${formatTime(event.ledger_closed_at)} UTC`],
          ]}
        />
      </Card>
      {parameters && (
        <Card title="Parameters">
          <Facts entries={parameters.map(([name, value]) => [name, <Tree value={value} depth={1} />])} />
        </Card>
      )}
      <Card title="Decoded">
        <Facts
          entries={[
            ['Topics', <Tree value={event.decoded_topics} />],
            ['Value', <Tree value={event.decoded_value} />],
          ]}
        />
      </Card>
      <Card title="XDR">
        <Facts
          entries={[
            ...event.topics.map((topic, index) => [`Topic ${index}`, <code>{topic}</code>] as const),
            ['Value', <code>{event.value}</code>],
          ]}
        />
      </Card>
    </>
  );
}

export function EventPage({ id }: { id: string }): Child {
  const loaded = useApi<ChainEvent>(`/events/${encodeURIComponent(id)}`);
  return (
    <>
      <Heading title="Event">
        <Copyable text={id} />
      </Heading>
      <Show loaded={loaded}>{(event) => <EventDetails event={event} />}</Show>
    </>
  );
}

export function TransactionPage({ hash }: { hash: string }): Child {
  const path = `/transactions/${encodeURIComponent(hash)}`;
  return (
    <>
      <Heading title="Transaction">
        <Copyable text={hash} />
      </Heading>
      {viewsOn('transaction').map((view) => (
        <PluginView view={view} id={hash} path={path} rest={[]} />
      ))}
      <Feed
        title="Its events, in order"
        url={urlOf(`${path}/events`, { after: visit.value.query.after })}
        isPaged
      />
    </>
  );
}
