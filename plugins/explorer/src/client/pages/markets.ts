import { get } from '../data/api.js';
import { tableNamed } from '../data/catalog.js';
import { repeat } from '../data/live.js';
import type { Page, Row } from '../data/shapes.js';
import { loadTokens, symbolOf } from '../data/tokens.js';
import { type Child, fill, h } from '../dom.js';
import { abridge, formatPrice } from '../format.js';
import { changed, href, type Visit } from '../location.js';
import { type Candle, candleChart } from '../parts/candle-chart.js';
import { badge, card, choices, grid, heading, pager } from '../parts/layout.js';
import { pick, rowGrid } from '../parts/rows.js';
import { empty, later, withPlugin } from '../parts/states.js';
import { idLink, ledgerLink } from '../parts/values.js';

export interface Pool {
  readonly contract_id: string;
  readonly protocol: string;
  readonly token_a: string | null;
  readonly token_b: string | null;
  readonly verified: boolean | null;
  readonly named: boolean;
  readonly last_seen_ledger: number | null;
}

interface Candles extends Page<Candle> {
  /** While either is null, so are the prices. */
  readonly base_decimals: number | null;
  readonly quote_decimals: number | null;
}

const INTERVALS = ['1m', '5m', '15m', '1h', '4h', '1d'];
const LEFT_OUT = 'Pools that neither a known factory nor the config vouches for are left out.';
const SWAP_COLUMNS = [
  'sell_amount',
  'buy_amount',
  'sender',
  'protocol',
  'contract_id',
  'event_id',
  'ledger_closed_at',
];

export function pairHref({ token_a, token_b, contract_id }: Pool): string | undefined {
  return token_a && token_b ? href(`/markets/${token_a}/${token_b}`, { pool: contract_id }) : undefined;
}

function pairName(...tokens: (string | null)[]): string {
  return tokens.map((id) => symbolOf(id) ?? abridge(id ?? 'unknown')).join(' / ');
}

export function marketsPage(visit: Visit): Child {
  const verified = visit.query.pools !== 'all';
  const body = withPlugin('amm', 'Markets', async () => {
    const query = { after: visit.query.after, verified };
    const { data, next_cursor } = await get<Page<Pool>>('/pools', query, visit.signal);
    if (data.length === 0)
      return empty(
        'No pools yet',
        verified ? LEFT_OUT : 'A pool in scope is listed once it is created or trades.',
      );
    await loadTokens(data.flatMap(({ token_a, token_b }) => [token_a, token_b]));
    const rows = data.map((pool) => [
      h('a', { class: 'strong', href: pairHref(pool) }, pairName(pool.token_a, pool.token_b)),
      pool.protocol,
      idLink(pool.contract_id),
      pool.verified
        ? badge('verified', 'good')
        : pool.named
          ? badge('in the config')
          : badge('unverified', 'warn'),
      pool.last_seen_ledger !== null && ledgerLink(pool.last_seen_ledger),
    ]);
    return [grid(['Pair', 'Protocol', 'Pool', 'Factory', 'Last active'], rows), pager(visit, next_cursor)];
  });
  const filter = choices('segments', 'Pools', [
    ['Verified pools', href('/markets'), verified],
    ['All pools', href('/markets', { pools: 'all' }), !verified],
  ]);
  return [heading('Markets', 'Pools, the most recently active first.', filter), h('div', 'card', body)];
}

async function priceCard(visit: Visit, base: string, quote: string): Promise<Child> {
  const { interval = '1m', pool, pools } = visit.query;
  // Anyone can imitate a pool and report any price.
  const verified = !pool && pools !== 'all';
  const candles = (scale = {}): Promise<Candles> =>
    get(`/pairs/${base}/${quote}/candles`, { interval, pool, verified, limit: 90, ...scale }, visit.signal);
  const [price, chart] = [h('span', 'price', 'Price'), h('div')];
  async function refresh(): Promise<void> {
    const scaled = await candles();
    const isScaled = scaled.base_decimals !== null && scaled.quote_decimals !== null;
    const { data } = isScaled ? scaled : await candles({ base_decimals: 0, quote_decimals: 0 });
    const unit = isScaled ? symbolOf(quote) : 'in smallest units, since decimals are unknown';
    if (data[0]) fill(price, formatPrice(data[0].close), ' ', h('bdi', 'unit', unit));
    const advice = verified && LEFT_OUT;
    fill(chart, data[0] ? candleChart(data.toReversed(), base) : empty('No trades', advice));
  }
  await refresh();
  void repeat(10, visit.signal, refresh);
  return card(
    price,
    chart,
    choices('segments', 'Pools', [
      ...(pool ? [['This pool', changed(visit, {}), true] as const] : []),
      ['Verified pools', changed(visit, { pool: undefined, pools: undefined }), verified],
      ['All pools', changed(visit, { pool: undefined, pools: 'all' }), !pool && !verified],
    ]),
    choices(
      'segments',
      'Interval',
      INTERVALS.map((name) => [name, changed(visit, { interval: name }), name === interval]),
    ),
  );
}

async function latestSwaps({ query, signal }: Visit, base: string, quote: string): Promise<Child> {
  const path = query.pool ? `/contracts/${encodeURIComponent(query.pool)}/swaps` : '/swaps';
  const verified = !query.pool && query.pools !== 'all';
  const side = (sell_token: string, buy_token: string): Promise<Page<Row>> =>
    get(path, { sell_token, buy_token, verified, limit: 15 }, signal);
  const swaps = (await Promise.all([side(base, quote), side(quote, base)])).flatMap(({ data }) => data);
  swaps.sort((a, b) => (String(a.event_id) < String(b.event_id) ? 1 : -1));
  const columns = pick((await tableNamed('amm_swaps'))?.columns, SWAP_COLUMNS);
  return swaps.length > 0 ? rowGrid(columns, swaps.slice(0, 15)) : empty('No swaps');
}

export function pairPage(visit: Visit, base: string, quote = ''): Child {
  return withPlugin('amm', 'Candles', async () => {
    await loadTokens([base, quote]);
    const flip = h('a', { href: href(`/markets/${quote}/${base}`, visit.query) }, 'Flip the pair');
    return h(
      'div',
      'stack',
      heading(pairName(base, quote), idLink(base), idLink(quote), flip),
      later(() => priceCard(visit, base, quote)),
      card(
        'Latest swaps',
        later(() => latestSwaps(visit, base, quote)),
      ),
    );
  });
}
