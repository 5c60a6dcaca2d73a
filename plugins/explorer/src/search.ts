import { columnsOf, type Database, type Routes, type Row, type Status, type Table } from '@starwake/core';
import { Asset } from '@stellar/stellar-sdk';
import { type Identified, identify } from './identifiers.js';
import { isMatching, type MatchingView, type PlacedView, whereOf } from './views.js';

interface Place {
  readonly title: string;
  /** In the explorer. */
  readonly path: string;
}

export interface SearchResults {
  /** Set if the text can mean only one page. */
  readonly direct?: string;
  readonly place?: Place;
  /** Why the text is not the id that it looks like. */
  readonly problem?: string;
  readonly groups: readonly {
    readonly slug: string;
    readonly rows: readonly Row<Table>[];
    readonly hasMore: boolean;
  }[];
}

const ROWS_PER_GROUP = 20;

function ledgerPlace(digits: string, log: Status['log']): Pick<SearchResults, 'place' | 'problem'> {
  const ledger = Number(digits);
  const [shown, from, to] = [BigInt(digits), log?.floor, log?.cursor].map((number) =>
    number?.toLocaleString('en-US'),
  );
  if (log && ledger >= log.floor && ledger <= log.cursor)
    return { place: { title: `Ledger ${shown}`, path: `/events?from_ledger=${ledger}&to_ledger=${ledger}` } };
  return { problem: `Ledger ${shown} is not in the log${log ? `, which holds ${from} to ${to}` : ''}.` };
}

/** The page that the text may mean, besides any rows that hold it. */
function placeOf(
  found: Identified,
  text: string,
  { log, network }: Status,
): Pick<SearchResults, 'place' | 'problem'> {
  const ofAsset = (asset: Asset, title: string): Pick<SearchResults, 'place'> =>
    network ? { place: { title, path: `/contracts/${asset.contractId(network.passphrase)}` } } : {};
  if (found.kind === 'mistake') return { problem: found.problem };
  if (found.kind === 'hash')
    return { place: { title: 'The transaction with this hash', path: `/transactions/${found.id}` } };
  if (found.kind === 'number') return ledgerPlace(found.digits, log);
  if (found.kind === 'asset')
    return ofAsset(new Asset(found.code, found.issuer), `The asset ${found.code} of this issuer`);
  return /^(xlm|native|lumens?)$/i.test(text) ? ofAsset(Asset.native(), 'XLM, the native asset') : {};
}

export function addSearchRoute(routes: Routes, database: Database, views: readonly PlacedView[]): void {
  const searches = views.filter(({ on }) => on === 'search').filter(isMatching);

  async function groupOf(
    view: MatchingView,
    text: string,
    digits?: string,
  ): Promise<SearchResults['groups']> {
    const { table, match, slug } = view;
    const ofKind = (kind: string): string[] =>
      match.filter((name) => columnsOf(table).get(name)?.kind === kind);
    const equalities = [
      ...(digits ? ofKind('amount').map((name) => ({ [name]: BigInt(digits) })) : []),
      ...(Number.isSafeInteger(Number(digits))
        ? ofKind('integer').map((name) => ({ [name]: Number(digits) }))
        : []),
    ];
    const usual = views.find((other) => other.on === 'table' && other.table?.name === table.name);
    const query = {
      where: whereOf(view),
      order: [view.order ?? usual?.order ?? []].flat(),
      limit: ROWS_PER_GROUP,
    };
    // Apart, so that a number is found by its index.
    const pages = [
      equalities.length > 0 && (await database.table(table).list({ ...query, anyOf: equalities })),
      ofKind('text').length > 0 &&
        (await database.table(table).list({
          ...query,
          modify: (rows) =>
            void rows.where((any) => {
              for (const name of ofKind('text')) void any.orWhereRaw('lower(??) = lower(?)', [name, text]);
            }),
        })),
    ].flatMap((page) => page || []);
    const byKey = new Map(
      pages.flatMap(({ data }) => data).map((row) => [database.table(table).cursorOf(row), row]),
    );
    const hasMore = pages.some(({ next_cursor }) => next_cursor !== null);
    return byKey.size > 0 ? [{ slug, rows: [...byKey.values()], hasMore }] : [];
  }

  async function hasEvents(path: string): Promise<boolean> {
    // It counts archived events too.
    return Boolean(
      await database
        .knex('contract_activity')
        .where({ contract_id: path.split('/').at(-1) })
        .first('contract_id'),
    );
  }

  routes.get(
    '/explorer/search',
    { summary: 'What a text can mean', query: { q: { type: 'string', maxLength: 512 } }, hidden: true },
    async ({ query: { q = '' } }): Promise<SearchResults> => {
      const found = identify(q);
      if (found.kind === 'event') return { direct: `/events/${found.id}`, groups: [] };
      if (found.kind === 'address')
        return { direct: `/${found.id.startsWith('C') ? 'contracts' : 'accounts'}/${found.id}`, groups: [] };

      const { place, problem } = placeOf(found, q, await database.status());
      // An asset's code may be in the wrong case, and then a search of the tokens' names finds it.
      if (found.kind === 'asset' && place && (await hasEvents(place.path)))
        return { direct: place.path, groups: [] };
      const text = found.kind === 'asset' ? `${found.code}:${found.issuer}` : q;
      const digits = found.kind === 'number' ? found.digits : undefined;
      const groups = [];
      for (const view of text ? searches : []) groups.push(...(await groupOf(view, text, digits)));
      return groups.length > 0 ? { place, groups } : { direct: place?.path, problem, groups };
    },
  );
}
