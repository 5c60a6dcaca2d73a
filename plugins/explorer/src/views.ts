// Checks the views that plugins declare, and gives each an address that no other has.

import { existsSync } from 'node:fs';
import {
  columnsOf,
  type PluginView,
  readOrder,
  readWhere,
  type Table,
  type ViewPlace,
  type Where,
} from '@starwake/core';

/** A view in one of its places. */
export interface PlacedView extends PluginView {
  readonly on: ViewPlace;
  readonly title: string;
  /** Its part of an address. */
  readonly slug: string;
}

/** A view that finds rows by the page's address, or by the searched text. */
export type MatchingView = PlacedView & { readonly table: Table; readonly match: readonly string[] };

/** The addresses that the explorer's own pages and tabs have. */
const OWN_SLUGS: Readonly<Record<ViewPlace, readonly string[]>> = {
  menu: [
    'overview',
    'events',
    'transactions',
    'contracts',
    'accounts',
    'tables',
    'api',
    'json',
    'search',
    'key',
  ],
  account: ['events', 'tables'],
  contract: ['events', 'tables'],
  transaction: [],
  search: [],
  table: [],
  tokens: [],
  api: [],
};

function slugOf(title: string): string {
  return (title.toLowerCase().match(/[a-z\d]+/g) ?? ['view']).join('-');
}

function checkTable({ match = [], columns = [], order, where, chart }: PluginView, table: Table): void {
  if (!table.public) throw new Error(`${table.name} is private. Declare it with public: true.`);
  const charted = [chart?.by.split(':')[0], chart?.measure?.split(':')[1]].flatMap((name) => name ?? []);
  const missing = [...match, ...columns, ...charted].find((name) => !columnsOf(table).has(name));
  if (missing !== undefined) throw new Error(`${table.name} has no column ${missing}.`);
  if (order !== undefined) readOrder(table, [order]);
  if (where) readWhere(table, where);
}

function check(view: PluginView, place: ViewPlace): void {
  const { title, table, match = [], route, module } = view;
  if (!Object.hasOwn(OWN_SLUGS, place))
    throw new Error(`"on" must be one of ${Object.keys(OWN_SLUGS).join(', ')}.`);
  if (!title && place !== 'table' && place !== 'tokens') throw new Error('it needs a title.');
  if (table) checkTable(view, table);
  if (module && !(module instanceof URL && existsSync(module)))
    throw new Error(
      `there is no file at ${module}. Build it, and give it as new URL('./view.js', import.meta.url).`,
    );

  const isOfSubject = ['account', 'contract', 'transaction'].includes(place);
  if (place === 'api') {
    if (!route) throw new Error('it needs a route to link to.');
  } else if (!table && !(module && (isOfSubject || place === 'menu'))) {
    throw new Error('it needs a table.');
  }
  const needsMatch = place === 'search' || place === 'tokens' || (isOfSubject && !route && !module);
  if (needsMatch && match.length === 0) throw new Error('it needs "match", the columns to look in.');
  const kinds = place === 'search' ? ['text', 'integer', 'amount'] : ['address', 'text'];
  const unfit = table && match.find((name) => !kinds.includes(columnsOf(table).get(name)?.kind ?? ''));
  if (unfit)
    throw new Error(`"match" takes columns of the kinds ${kinds.join(', ')}, and ${unfit} is not one.`);
}

export function placeViews(views: readonly PluginView[]): PlacedView[] {
  const placed: PlacedView[] = [];
  for (const view of views) {
    for (const on of [view.on].flat()) {
      try {
        check(view, on);
      } catch (error) {
        const subject = `the view ${JSON.stringify(view.title ?? on)} of the plugin ${view.plugin}`;
        throw new Error(`${subject} is invalid: ${(error as Error).message}`, { cause: error });
      }
      const { title = '', plugin } = view;
      const isTaken = (slug: string): boolean =>
        OWN_SLUGS[on].includes(slug) || placed.some((other) => other.on === on && other.slug === slug);
      // Plugins that know nothing of each other may want the same title.
      const isQualified = view.isRenamed || isTaken(slugOf(title));
      let slug = slugOf(isQualified ? `${plugin} ${title}` : title);
      while (isTaken(slug)) slug += '-';
      placed.push({ ...view, on, slug, title: isQualified ? `${title} (${plugin})` : title });
    }
  }
  return placed;
}

export function isMatching(view: PlacedView): view is MatchingView {
  return view.table !== undefined && Boolean(view.match?.length);
}

export function whereOf({ table, where }: MatchingView): Where<Table> {
  return where ? readWhere(table, where) : {};
}
