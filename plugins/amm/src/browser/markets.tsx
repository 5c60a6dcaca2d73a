// The explorer's Markets page, and a pool's Price tab.

import {
  abridge,
  Badge,
  type Candle,
  CandleChart,
  Card,
  changed,
  type Child,
  Choices,
  Empty,
  formatPrice,
  get,
  Grid,
  Heading,
  href,
  IdLink,
  LedgerLink,
  type ListPage,
  Paged,
  Rows,
  type Serialized,
  Show,
  symbolOf,
  useApi,
  useLoad,
  type ViewProps,
} from '@starwake/plugin-explorer/browser';
import type { Pool } from '@starwake/plugin-pools';

interface Candles extends ListPage<Candle> {
  /** While either is null, so are the prices. */
  readonly base_decimals: number | null;
  readonly quote_decimals: number | null;
}

interface PairProps extends ViewProps {
  readonly base: string;
  readonly quote: string;
  /** One pool, in place of all that trade the pair. */
  readonly pool?: string;
}

const INTERVALS = ['1m', '5m', '15m', '1h', '4h', '1d'];
const SHOWN_SWAPS = 15;
const LEFT_OUT = 'Pools that neither a known factory nor the config vouches for are left out.';
const live = { live: true };

function pairName(...tokens: (string | null)[]): string {
  return tokens.map((id) => symbolOf(id) ?? abridge(id ?? 'unknown')).join(' / ');
}

/** Anyone can imitate a pool and report any price, so by default only verified ones count. */
function onlyVerified({ pool, query }: ViewProps & { pool?: string }): boolean {
  return !pool && query.pools !== 'all';
}

function PoolChoices(props: ViewProps & { pool?: string }): Child {
  const verified = onlyVerified(props);
  return (
    <Choices
      label="Pools"
      items={[
        ...(props.pool ? [['This pool', changed({}), true] as const] : []),
        ['Verified pools', changed({ pool: undefined, pools: undefined }), verified],
        ['All pools', changed({ pool: undefined, pools: 'all' }), !props.pool && !verified],
      ]}
    />
  );
}

function PoolList(props: ViewProps): Child {
  const verified = onlyVerified(props);
  const loaded = useApi<ListPage<Serialized<Pool>>>(
    props.route('/pools'),
    { after: props.query.after, verified },
    live,
  );
  const cellsOf = ({
    contract_id,
    token_a,
    token_b,
    protocol,
    verified,
    named,
    last_seen_ledger,
  }: Serialized<Pool>): Child[] => [
    token_a && token_b ? (
      <a class="strong" href={href(`${props.path}/${token_a}/${token_b}`, { pool: contract_id })}>
        {pairName(token_a, token_b)}
      </a>
    ) : (
      pairName(token_a, token_b)
    ),
    protocol,
    <IdLink id={contract_id} />,
    verified ? (
      <Badge tone="good">verified</Badge>
    ) : named ? (
      <Badge>in the config</Badge>
    ) : (
      <Badge tone="warn">unverified</Badge>
    ),
    last_seen_ledger !== null && <LedgerLink ledger={last_seen_ledger} />,
  ];
  return (
    <>
      <Heading title="Markets">
        Pools, the most recently active first.
        <PoolChoices {...props} />
      </Heading>
      <Card>
        <Show loaded={loaded}>
          {({ data, next_cursor }) =>
            data.length === 0 ? (
              <Empty title="No pools yet">
                {verified ? LEFT_OUT : 'A pool in scope is listed once it is created or trades.'}
              </Empty>
            ) : (
              <Paged next={next_cursor}>
                <Grid
                  heads={['Pair', 'Protocol', 'Pool', 'Factory', 'Last active']}
                  rows={data.map(cellsOf)}
                  keys={data.map(({ contract_id }) => contract_id)}
                />
              </Paged>
            )
          }
        </Show>
      </Card>
    </>
  );
}

function Price(props: PairProps): Child {
  const {
    base,
    quote,
    pool,
    query: { interval = '1m' },
  } = props;
  const verified = onlyVerified(props);
  const [path, query] = [
    props.route(`/pairs/${base}/${quote}/candles`),
    { interval, pool, verified, limit: 90 },
  ];
  const loaded = useLoad(
    [path, query],
    async () => {
      const scaled = await get<Candles>(path, query);
      const isScaled = scaled.base_decimals !== null && scaled.quote_decimals !== null;
      const { data } = isScaled
        ? scaled
        : await get<Candles>(path, { ...query, base_decimals: 0, quote_decimals: 0 });
      return { isScaled, candles: data.toReversed() };
    },
    live,
  );
  const last = loaded.value?.candles.at(-1);
  const unit = loaded.value?.isScaled
    ? `${symbolOf(quote) ?? abridge(quote)} for one ${symbolOf(base) ?? abridge(base)}`
    : 'in smallest units, since decimals are unknown';
  const actions = (
    <>
      {!props.id && <PoolChoices {...props} />}
      <Choices
        label="Interval"
        items={INTERVALS.map((name) => [name, changed({ interval: name }), name === interval])}
      />
    </>
  );
  return (
    <Card
      title={
        <span class="price">
          {last ? (
            <>
              {formatPrice(last.close)} <bdi class="unit">{unit}</bdi>
            </>
          ) : (
            'Price'
          )}
        </span>
      }
      actions={actions}
    >
      <Show loaded={loaded}>
        {({ candles }) =>
          candles.length > 0 ? (
            <CandleChart candles={candles} base={base} />
          ) : (
            <Empty title="No trades">{verified && LEFT_OUT}</Empty>
          )
        }
      </Show>
    </Card>
  );
}

function LatestSwaps(props: PairProps): Child {
  const { base, quote, pool } = props;
  const path = props.route(pool ? `/contracts/${encodeURIComponent(pool)}/swaps` : '/swaps');
  const verified = onlyVerified(props);
  const loaded = useLoad(
    [path, base, quote, verified],
    async () => {
      const side = (sell_token: string, buy_token: string): Promise<ListPage> =>
        get(path, { sell_token, buy_token, verified, limit: SHOWN_SWAPS });
      const swaps = (await Promise.all([side(base, quote), side(quote, base)])).flatMap(({ data }) => data);
      return swaps.sort((a, b) => (String(a.event_id) < String(b.event_id) ? 1 : -1)).slice(0, SHOWN_SWAPS);
    },
    live,
  );
  return (
    <Card title="Latest swaps">
      <Show loaded={loaded}>
        {(swaps) =>
          swaps.length > 0 ? (
            <Rows table={props.table('amm_swaps')} rows={swaps} />
          ) : (
            <Empty title="No swaps" />
          )
        }
      </Show>
    </Card>
  );
}

export function Markets(props: ViewProps): Child {
  const [base, quote] = props.rest.map(encodeURIComponent);
  if (!base || !quote) return <PoolList {...props} />;
  const pair = { ...props, base, quote, pool: props.query.pool };
  return (
    <>
      <Heading title={pairName(base, quote)}>
        <IdLink id={base} />
        <IdLink id={quote} />
        <a href={href(`${props.path}/${quote}/${base}`, props.query)}>Flip the pair</a>
      </Heading>
      <Price {...pair} />
      <LatestSwaps {...pair} />
    </>
  );
}

export function PoolPrice(props: ViewProps): Child {
  const loaded = useApi<Serialized<Pool>>(props.route(`/pools/${props.id}`));
  const unknown = (
    <Card>
      <Empty title="No price">This is not a pool, or its tokens are not known yet.</Empty>
    </Card>
  );
  return (
    <Show loaded={loaded} missing={unknown}>
      {({ token_a, token_b }) =>
        token_a && token_b ? <Price {...props} base={token_a} quote={token_b} pool={props.id} /> : unknown
      }
    </Show>
  );
}
