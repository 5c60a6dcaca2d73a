import { urlOf } from '../data/api.js';
import type { ChainEvent } from '../data/types.js';
import { FilterError, periodOf, plainNumber } from '../filters/typed.js';
import { changed, navigate, visit } from '../location.js';
import { Field, Form, type Values } from '../parts/forms.js';
import type { Child } from '../parts/layout.js';
import type { Query } from '../paths.js';
import { printedAs } from '../tables/filter-form.js';
import { Feed } from './feed.js';

interface Subject {
  /** The contract that emitted the events. */
  readonly contract?: string;
  /** An address that their topics name. */
  readonly address?: string;
}

function listUrl({ contract, ...filters }: Query, after: string | undefined): string {
  const paging = { limit: 50, after };
  if (contract && !filters.address && /^\w+$/.test(String(contract)))
    return urlOf(`/contracts/${contract}/events`, { ...filters, ...paging });
  // A plugin that is mounted at `/` can take `/events`, so the plain list avoids it.
  if (!contract && !Object.values(filters).some(Boolean))
    return urlOf('/tables/events', { order: '-event_id', ...paging });
  return urlOf('/events', { contract, ...filters, ...paging });
}

/** A ledger or a date. The last second of a date is its end, since `until` is inclusive. */
function boundOf(typed: string, side: 'start' | 'end'): [ledger?: string, time?: string] {
  const text = typed.trim();
  const period = periodOf(text);
  if (period)
    return [
      undefined,
      new Date(side === 'start' ? period.start : period.end - 1000).toISOString().replace('.000', ''),
    ];
  if (!text || plainNumber(text)) return [plainNumber(text)];
  throw new FilterError(`"${text}" is neither a ledger nor a date, such as 63,092,990 or 2026-01-31 12:00.`);
}

function applyFilters(
  { contract = '', name = '', topic = '', from = '', to = '' }: Values,
  events: readonly ChainEvent[],
): void {
  const [[from_ledger, since], [to_ledger, until]] = [boundOf(from, 'start'), boundOf(to, 'end')];
  navigate(
    changed({
      contract:
        printedAs(
          contract,
          events.map(({ contract_id }) => contract_id),
        ) ?? contract.trim(),
      name: name.trim(),
      topic:
        printedAs(
          topic,
          events.flatMap(({ decoded_topics }) => decoded_topics),
        ) ?? topic.trim(),
      from_ledger,
      to_ledger,
      since,
      until,
    }),
  );
}

/** Events with filters and paging. The first page of an open range is live. */
export function EventBrowser(subject: Subject): Child {
  const { query } = visit.value;
  const { name, topic, from_ledger, to_ledger, since, until, after } = query;
  const { contract = query.contract, address } = subject;
  const url = listUrl({ contract, address, name, topic, from_ledger, to_ledger, since, until }, after);
  const stream =
    after || to_ledger || until
      ? undefined
      : urlOf('/stream/events', { contract, name, topic: address ?? topic });
  const shown = (time: string | undefined): string | undefined => time?.replace(/T(.*)Z$/, ' $1');
  return (
    <Feed title="Events" url={url} stream={stream} isPaged>
      {(events) => (
        <Form onSubmit={(values) => applyFilters(values, events)}>
          {!subject.contract && <Field name="contract" label="Contract" value={contract} />}
          <Field name="name" label="Event name" value={name} />
          <Field name="topic" label="Topic, such as an address" value={topic} />
          <Field name="from" label="From ledger or date" value={from_ledger ?? shown(since)} />
          <Field name="to" label="To ledger or date" value={to_ledger ?? shown(until)} />
          <button>Filter</button>
        </Form>
      )}
    </Feed>
  );
}
