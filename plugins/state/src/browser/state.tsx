// The explorer's State tab.

import {
  Amount,
  Badge,
  Card,
  changed,
  type Child,
  Empty,
  Field,
  Form,
  Grid,
  isRecord,
  type Json,
  LedgerLink,
  navigate,
  Paged,
  plainNumber,
  Show,
  Summary,
  tokenOf,
  Tree,
  useApi,
  type ViewProps,
} from '@starwake/plugin-explorer/browser';

interface Snapshots {
  readonly versions: readonly [{ readonly ledger: number; readonly storage: Json }];
  readonly exact: boolean;
}

interface Entry {
  readonly key: Json;
  readonly value: Json;
  readonly durability: string;
  readonly ledger: number;
}

/** A map whose keys are not all text comes as a list of pairs. */
function Storage({ storage }: { storage: Json }): Child {
  const pairs = Array.isArray(storage) ? (storage as readonly Json[]).filter(isRecord) : [];
  if (pairs.length === 0 || !pairs.every((item) => 'key' in item))
    return (
      <div class="padded">
        <Tree value={storage} />
      </div>
    );
  return (
    <Grid
      heads={['Key', 'Value']}
      rows={pairs.map(({ key = null, val = null }) => [
        <Summary value={key} />,
        <Tree value={val} depth={1} />,
      ])}
    />
  );
}

function InstanceStorage({ id, query: { ledger }, route }: ViewProps): Child {
  const loaded = useApi<Snapshots>(route(`/contracts/${id}/state`), { ledger }, { live: !ledger });
  const missing = (
    <Empty title="No snapshot">Storage is read once the contract is in scope and has been touched.</Empty>
  );
  return (
    <Card title="Instance storage">
      <Form
        onSubmit={({ ledger: typed = '' }) =>
          navigate(changed({ ledger: plainNumber(typed.trim()) ?? typed.trim() }))
        }
      >
        <Field name="ledger" label="As of ledger" value={ledger} />
        <button>Show</button>
      </Form>
      <Show loaded={loaded} missing={missing}>
        {({ versions: [snapshot], exact }) => (
          <>
            <p class="padded faint">
              Written in ledger <LedgerLink ledger={snapshot.ledger} />{' '}
              {exact ? <Badge tone="good">exact</Badge> : <Badge tone="warn">may have changed unseen</Badge>}
            </p>
            <Storage storage={snapshot.storage} />
          </>
        )}
      </Show>
    </Card>
  );
}

function valueOf({ key, value }: Entry, contract: string): Child {
  const units = isRecord(value) ? value.amount : value;
  const isBalance = tokenOf(contract) && Array.isArray(key) && key[0] === 'Balance';
  return isBalance && typeof units === 'string' && /^-?\d+$/.test(units) ? (
    <Amount units={units} token={contract} />
  ) : (
    <Tree value={value} depth={2} />
  );
}

function Entries({ id, query: { after }, route }: ViewProps): Child {
  const loaded = useApi<{ keys: Entry[]; next_cursor: string | null }>(route(`/contracts/${id}/data`), {
    limit: 50,
    after,
  });
  const missing = (
    <Empty title="No entries">Balances and the keys of the plugin's templates appear as they change.</Empty>
  );
  return (
    <Card title="Latest entries">
      <Show loaded={loaded} missing={missing}>
        {({ keys, next_cursor }) => (
          <Paged next={next_cursor}>
            <Grid
              heads={['Key', 'Value', 'Durability', 'Ledger']}
              rows={keys.map((entry) => [
                <Summary value={entry.key} />,
                valueOf(entry, id),
                entry.durability,
                <LedgerLink ledger={entry.ledger} />,
              ])}
            />
          </Paged>
        )}
      </Show>
    </Card>
  );
}

export default function State(props: ViewProps): Child {
  return (
    <>
      <InstanceStorage {...props} />
      <Entries {...props} />
    </>
  );
}
