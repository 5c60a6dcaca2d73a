import { get, urlOf } from '../data/api.js';
import { follow, repeat } from '../data/live.js';
import type { ChainEvent, Page } from '../data/shapes.js';
import { type Child, fill, h } from '../dom.js';
import { changed, type Query, type Visit } from '../location.js';
import { eventList, eventRow, loadTokensOf } from './event-row.js';
import { button, card, form, pager } from './layout.js';
import { empty, later } from './states.js';

const FILTERS = {
  name: 'Event name',
  topic: 'Topic, such as an address',
  from_ledger: 'From ledger',
  to_ledger: 'To ledger',
} as const;

function loadEvents({ contract, ...query }: Query, signal: AbortSignal): Promise<Page<ChainEvent>> {
  if (contract) return get(`/contracts/${contract}/events`, query, signal);
  const isFiltered = Object.keys(FILTERS).some((name) => query[name]);
  // A plugin that is mounted at `/` can take `/events`, so the plain list avoids it.
  return isFiltered
    ? get('/events', query, signal)
    : get('/tables/events', { ...query, order: '-event_id' }, signal);
}

function isFee(json: string): boolean {
  return json.includes('"fee"') && (JSON.parse(json) as ChainEvent).event_name === 'fee';
}

function noEvents(more: unknown): HTMLElement {
  return more
    ? empty('No match in this stretch of the log', 'The next page looks further back.')
    : empty('No events', 'Nothing in the log matches. It holds only the contracts and ledgers in scope.');
}

/** The newest events, kept current. It holds still under the pointer or the keyboard's focus. */
export function liveFeed(
  filters: Query,
  limit: number,
  signal: AbortSignal,
  { withoutFees = false } = {},
): { body: Child; controls: Child } {
  const newest = { ...filters, limit, 'event_name.ne': withoutFees ? 'fee' : undefined };
  const list = h('ol', 'events');
  const notice = h('div');
  const status = h('span', { class: 'pulse', role: 'status' }, 'Connecting');
  let rows = new Map<string, HTMLElement>();
  let arrived: ChainEvent[] = [];
  let unread: string[] = [];
  let [isOpen, isPaused] = [false, false];

  function showStatus(): void {
    status.classList.toggle('good', isOpen && !isPaused);
    fill(status, isPaused ? 'Paused' : isOpen ? 'Live' : 'Reconnecting');
  }
  const toggle = button('Pause', () => {
    isPaused = !isPaused;
    fill(toggle, isPaused ? 'Resume' : 'Pause');
    showStatus();
  });

  async function merge(events: readonly ChainEvent[]): Promise<void> {
    await loadTokensOf(events);
    for (const event of events.filter(({ event_id }) => !rows.has(event_id))) {
      const row = eventRow(event);
      row.classList.toggle('fresh', list.childElementCount > 0);
      rows.set(event.event_id, row);
    }
    rows = new Map([...rows].sort(([a], [b]) => (a < b ? 1 : -1)).slice(0, limit));
    // Rows that stay are not moved, which would restart their animation.
    const kept = [...rows.values()];
    for (const row of [...list.children]) if (!kept.includes(row as HTMLElement)) row.remove();
    kept.forEach((row, index) => row.parentNode ?? list.insertBefore(row, list.children[index] ?? null));
    if (rows.size > 0) fill(notice);
  }

  async function flush(): Promise<void> {
    const isHeld = list.matches(':focus-within') || (list.matches(':hover') && matchMedia('(hover)').matches);
    if (isPaused || isHeld || arrived.length + unread.length === 0) return;
    const events = [...arrived, ...unread.map((json) => JSON.parse(json) as ChainEvent)];
    [arrived, unread] = [[], []];
    await merge(events);
  }

  const body = later(async () => {
    const { data, next_cursor } = await loadEvents(newest, signal);
    fill(notice, noEvents(next_cursor));
    await merge(data);
    void repeat(0.5, signal, flush);
    void follow(urlOf('/stream/events', filters), signal, {
      async opened() {
        arrived = [...(await loadEvents(newest, signal)).data];
        isOpen = true;
        showStatus();
      },
      received(json) {
        if (withoutFees && isFee(json)) return;
        if (unread.push(json) > limit) unread.shift();
      },
      closed() {
        isOpen = false;
        showStatus();
      },
    });
    return [list, notice];
  });
  return { body, controls: [status, toggle] };
}

/** Events with filters and paging. The first page of an open range is live. */
export function eventBrowser(visit: Visit, fixed: Query = {}): HTMLElement {
  const { query, signal } = visit;
  const fields = Object.entries(FILTERS).filter(([name]) => !(name in fixed));
  const inputs = fields.map(([name, label]) =>
    h('input', { name, id: `filter-${name}`, value: query[name], placeholder: label, 'aria-label': label }),
  );
  const typed = (): Query => Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim()]));
  const toolbar = form(() => (location.hash = changed(visit, typed())), inputs, h('button', '', 'Filter'));
  const filters = { ...typed(), ...fixed };
  const limit = 50;

  if (query.after || query.from_ledger || query.to_ledger) {
    const body = later(async () => {
      const { data, next_cursor } = await loadEvents({ ...filters, limit, after: query.after }, signal);
      return [data.length > 0 ? await eventList(data) : noEvents(next_cursor), pager(visit, next_cursor)];
    });
    return card('Events', [toolbar, body]);
  }

  // The first page has moved since it was loaded, so its cursor is asked for afresh.
  const footer = h('footer', 'pager');
  const turnPage = async (): Promise<Child> => {
    const { next_cursor } = await loadEvents({ ...filters, limit }, signal);
    if (next_cursor) location.hash = changed(visit, { after: next_cursor });
    return h('span', 'faint', 'There are no older events.');
  };
  fill(
    footer,
    button('Next page', () => fill(footer, later(turnPage))),
  );
  const { body, controls } = liveFeed(filters, limit, signal);
  return card('Events', [toolbar, body, footer], controls);
}
