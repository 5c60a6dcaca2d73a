// What the explorer shows of a transaction, above its events.

import {
  Amount,
  Badge,
  Card,
  type Child,
  Facts,
  Figure,
  Folded,
  href,
  IdLink,
  JsonLink,
  LedgerLink,
  Notice,
  Pair,
  Redirect,
  Rows,
  type Serialized,
  Show,
  Summary,
  Time,
  tokenOf,
  Tree,
  useApi,
  type ViewProps,
} from '@starwake/plugin-explorer/browser';
import type { NamedCall } from '../named-arguments.js';
import type { OperationRow, TransactionRow } from '../tables.js';

type Call = Serialized<NamedCall> & { readonly calls: readonly Call[] };

interface Transaction extends Serialized<TransactionRow> {
  readonly operations: readonly Serialized<OperationRow>[];
  readonly calls: readonly Call[];
  readonly has_all_events: boolean;
}

function CallLine({
  call: { contract_id, function: name, args, named_args, result, successful },
}: {
  call: Call;
}): Child {
  const given = named_args
    ? Object.entries(named_args).map(([key, value]) => (
        <Pair name={key}>
          {key === 'amount' && tokenOf(contract_id) && typeof value === 'string' && /^-?\d+$/.test(value) ? (
            <Amount units={value} token={contract_id} />
          ) : (
            <Summary value={value} />
          )}
        </Pair>
      ))
    : args.map((value) => <Summary value={value} />);
  const line = (
    <summary>
      <IdLink id={contract_id} />{' '}
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <span class="group">({given.map((item, index) => [index > 0 && ', ', item])})</span>
      {result !== null && (
        <>
          {' '}
          → <Summary value={result} />
        </>
      )}{' '}
      {!successful && <Badge tone="bad">no effect</Badge>}
    </summary>
  );
  return <Folded summary={line}>{() => <Tree value={{ arguments: named_args ?? args, result }} />}</Folded>;
}

function Calls({ calls }: { calls: readonly Call[] }): Child {
  return calls.map((call) => (
    <li>
      <CallLine call={call} />
      {call.calls.length > 0 && (
        <ol>
          <Calls calls={call.calls} />
        </ol>
      )}
    </li>
  ));
}

function Details({
  transaction,
  path,
  operationsTable,
}: {
  transaction: Transaction;
  path: string;
  operationsTable: string;
}): Child {
  const { successful, source_account, source_muxed, fee_account, inner_hash, memo, calls, operations } =
    transaction;
  return (
    <>
      <Card title="Summary" actions={<JsonLink path={path} />}>
        {!transaction.has_all_events && (
          <Notice>
            Some of its {transaction.event_count} events are out of scope, and are not listed below.
          </Notice>
        )}
        <Facts
          entries={[
            ['Result', <Badge tone={successful ? 'good' : 'bad'}>{transaction.result_code}</Badge>],
            ['Source', <IdLink id={source_muxed ?? source_account} />],
            [
              'Fee',
              <>
                <Figure units={transaction.fee_charged} decimals={7} unit="XLM" />
                {fee_account !== source_account && (
                  <>
                    , paid by <IdLink id={fee_account} />
                  </>
                )}
              </>,
            ],
            ['Inner hash', inner_hash && <code>{inner_hash}</code>],
            [
              'Memo',
              memo && (
                <>
                  <bdi>{memo}</bdi> <Badge>{transaction.memo_type}</Badge>
                </>
              ),
            ],
            [
              'Ledger',
              <>
                <LedgerLink ledger={transaction.ledger} />, at <Time time={transaction.ledger_closed_at} />{' '}
                UTC
              </>,
            ],
          ]}
        />
      </Card>
      {calls.length > 0 && (
        <Card title="Call tree">
          {!transaction.has_all_calls && (
            <Notice>The source had no trace of it, so its inner calls are unknown.</Notice>
          )}
          <ol class="outline">
            <Calls calls={calls} />
          </ol>
        </Card>
      )}
      <Card title="Operations">
        <Rows
          table={operationsTable}
          rows={operations}
          columns={['type', 'result_code', 'source_account', 'details']}
        />
      </Card>
    </>
  );
}

export default function TransactionView({ id, route, table }: ViewProps): Child {
  const path = route(`/transactions/${encodeURIComponent(id)}`);
  const loaded = useApi<Transaction>(path);
  const missing = (
    <Card>
      <p class="padded faint">
        This transaction is out of scope, so its fee, operations and calls are not known.
      </p>
    </Card>
  );
  return (
    <Show loaded={loaded} missing={missing}>
      {(transaction) =>
        // The events of a fee bump are kept under its outer hash.
        transaction.tx_hash === id ? (
          <Details transaction={transaction} path={path} operationsTable={table('transaction_operations')} />
        ) : (
          <Redirect to={href(`/transactions/${transaction.tx_hash}`)} />
        )
      }
    </Show>
  );
}
