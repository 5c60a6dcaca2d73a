// The address holds all of a view's state, so that any view can be shared. Where the reader was in it is kept
// beside each entry of the browser's history, for Back.

import { type Signal, signal } from '@preact/signals';
import { href, type Query } from './paths.js';

interface Place {
  readonly top: number;
  /** Of each table that scrolls sideways. */
  readonly lefts: readonly number[];
  /** The focused element's position among the links. */
  readonly link: number;
}

interface Entry {
  place?: Place;
  /** The pages of lists as they were shown, by their requests. */
  readonly shown: Map<string, unknown>;
}

export interface Visit {
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  readonly entry: Entry;
}

const REMEMBERED_ENTRIES = 50;
const entries = new Map<number, Entry>();

function currentVisit(): Visit {
  if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
  const id = history.state as number;
  const entry = entries.get(id) ?? { shown: new Map() };
  entries.delete(id);
  entries.set(id, entry);
  for (const old of [...entries.keys()].slice(0, -REMEMBERED_ENTRIES)) entries.delete(old);
  const [path = '', ...rest] = location.hash.slice(1).split('?');
  return { path: path || '/', query: Object.fromEntries(new URLSearchParams(rest.join('?'))), entry };
}

export const visit: Signal<Visit> = signal(currentVisit());

const scrollers = (): Element[] => [...document.querySelectorAll('main .scroll')];
const links = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main a')];

export function followLocation(): void {
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', () => {
    visit.value.entry.place = {
      top: scrollY,
      lefts: scrollers().map(({ scrollLeft }) => scrollLeft),
      link: links().findIndex((link) => link === document.activeElement),
    };
    visit.value = currentVisit();
  });
}

/** Call it once a visit is drawn. A new filter, order or tab leaves the focus and the scrolling alone. */
export function settle({ entry: { place } }: Visit, isAnotherPage: boolean): void {
  const main = document.querySelector('main');
  if (place) {
    scrollers().forEach((scroller, position) => (scroller.scrollLeft = place.lefts[position] ?? 0));
    (links()[place.link] ?? main)?.focus({ preventScroll: true });
    scrollTo(0, place.top);
  } else if (isAnotherPage) {
    scrollTo(0, 0);
    if (!document.activeElement?.closest('main .tabs')) main?.focus({ preventScroll: true });
  }
}

/** A link to this view with other parameters. A cursor belongs to its filters, so it is dropped. */
export function changed(changes: Query): string {
  const { path, query } = visit.value;
  return href(path, { ...query, after: undefined, ...changes });
}

/** Follows a link that `href` or `changed` gave. */
export function navigate(link: string): void {
  location.hash = link;
}
