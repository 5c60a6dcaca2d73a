import { useEffect, useRef, useState } from 'preact/hooks';
import { urlOf } from '../data/api.js';
import { useChanges } from '../data/changes.js';
import { getUrl, useHeld } from '../data/loading.js';
import type { ChainEvent, ListPage } from '../data/types.js';
import { formatCount } from '../format.js';
import { Card, type Child, Empty, Paged } from '../parts/layout.js';
import { Coverage, Pulse, Show } from '../parts/states.js';
import { EventList } from './row.js';

interface FeedProps {
  readonly title: Child;
  readonly url: string;
  /** The stream that tells when the list has changed. Without it the list stands still. */
  readonly stream?: string;
  readonly isPaged?: boolean;
  readonly note?: string;
  /** A toolbar, given the events that are shown. */
  children?(events: readonly ChainEvent[]): Child;
}

const HOLD_CHECK_MS = 500;

/** Whether someone is pointing at the list, has the focus in it, or has scrolled into it. */
function isBeingRead(list: Element): boolean {
  const isPointedAt = list.matches(':hover') && matchMedia('(hover)').matches;
  return isPointedAt || list.matches(':focus-within') || list.getBoundingClientRect().top < 0;
}

/** A page of events. With a stream it is kept current, but holds still while it is being read. */
export function Feed({ title, url, stream, isPaged, note, children }: FeedProps): Child {
  const held = useHeld(url, () => getUrl<ListPage<ChainEvent>>(url));
  const { isOpen } = useChanges(stream, held.reload);
  const [isPaused, setPaused] = useState(false);
  const [isHeld, setHeld] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const { value, waiting } = held;

  useEffect(() => {
    if (!waiting || isPaused) return;
    function advance(): void {
      const holds = !!list.current && isBeingRead(list.current);
      setHeld(holds);
      if (!holds) held.release();
    }
    advance();
    const timer = setInterval(advance, HOLD_CHECK_MS);
    return () => clearInterval(timer);
  }, [waiting, isPaused]);

  const newest = value?.data[0]?.event_id ?? '';
  const unseen = waiting?.data.filter(({ event_id }) => event_id > newest).length ?? 0;
  const actions = stream && (
    <>
      {(isHeld || isPaused) && unseen > 0 && (
        <button type="button" onClick={held.release}>
          {unseen < (waiting?.data.length ?? 0) ? `Show ${formatCount(unseen)} new` : 'Show new events'}
        </button>
      )}
      {note && <span class="faint">{note}</span>}
      <Pulse isOpen={isOpen} label={isPaused ? 'Paused' : 'Live'} />
      <button type="button" onClick={() => setPaused(!isPaused)}>
        {isPaused ? 'Resume' : 'Pause'}
      </button>
    </>
  );
  return (
    <Card title={title} actions={actions}>
      {children?.(value?.data ?? [])}
      <Show loaded={held}>
        {(page) => (
          <Paged next={isPaged ? page.next_cursor : null}>
            <Coverage page={page} />
            <div ref={list}>
              <EventList events={page.data} />
            </div>
            {page.data.length === 0 &&
              (page.next_cursor ? (
                <Empty title="No match in this stretch of the log">The next page looks further back.</Empty>
              ) : (
                <Empty title="No events">
                  Nothing in the log matches. It holds only the contracts and ledgers in scope.
                </Empty>
              ))}
          </Paged>
        )}
      </Show>
    </Card>
  );
}

/** Every transaction pays a fee, so fees would crowd out all else. */
export function LatestEvents(): Child {
  const url = urlOf('/tables/events', { order: '-event_id', 'event_name.ne': 'fee', limit: 16 });
  return (
    <Feed
      title={<a href="#/events">Latest events</a>}
      url={url}
      stream={urlOf('/stream/events')}
      note="Without fees"
    />
  );
}
