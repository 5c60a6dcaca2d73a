// The explorer's Interface and Upgrades tabs.

import type { Row } from '@starwake/core';
import {
  abridge,
  Badge,
  Card,
  type Child,
  Empty,
  href,
  IdLink,
  type Serialized,
  Show,
  Time,
  useApi,
  type ViewProps,
} from '@starwake/plugin-explorer/browser';
import type { ContractInterface, InterfaceDiff } from '../spec/model.js';
import type { versions } from '../tables.js';

type Version = Serialized<Row<typeof versions>>;

const unknownInterface = (
  <Card>
    <Empty title="No interface is known">
      The contract is out of scope, or its Wasm has not been read from an RPC.
    </Empty>
  </Card>
);

function fields(list: readonly { name: string; type: string }[]): Child {
  return list.map(({ name, type }, index) => [
    index > 0 && ', ',
    `${name}: `,
    <span class="literal">{type}</span>,
  ]);
}

function declaration({ name, doc }: { name: string; doc?: string }, ...rest: Child[]): Child {
  return (
    <li>
      <code>
        <strong>{name}</strong>
        {rest}
      </code>
      {doc && <p class="faint">{doc}</p>}
    </li>
  );
}

function sections({ functions, events, structs, unions, enums }: ContractInterface): [string, Child[]][] {
  const result = (outputs: readonly string[]): Child =>
    outputs.length > 0 && [' → ', <span class="literal">{outputs.join(', ')}</span>];
  const variant = ({ name, types }: { name: string; types: readonly string[] }): string =>
    types.length > 0 ? `${name}(${types.join(', ')})` : name;
  const types = [
    ...structs.map((item) => declaration(item, ' { ', fields(item.fields), ' }')),
    ...unions.map((item) => declaration(item, ` = ${item.cases.map(variant).join(' | ')}`)),
    ...enums.map((item) => declaration(item, ` { ${item.cases.map((one) => one.join(' = ')).join(', ')} }`)),
  ];
  return [
    [
      'Functions',
      functions.map((item) => declaration(item, '(', fields(item.inputs), ')', result(item.outputs))),
    ],
    ['Events', events.map((item) => declaration(item, '(', fields(item.params), ')'))],
    ['Types', types],
  ];
}

export function Interface({ id, query, route }: ViewProps): Child {
  const loaded = useApi<Pick<Version, 'version' | 'interface' | 'problem'>>(
    route(`/contracts/${id}/interface`),
    { version: query.version },
  );
  return (
    <Show loaded={loaded} missing={unknownInterface}>
      {(answer) => {
        const filled = sections(answer.interface).filter(([, items]) => items.length > 0);
        if (filled.length === 0)
          return (
            <Card>
              <Empty title="It declares nothing">{answer.problem}</Empty>
            </Card>
          );
        return filled.map(([title, items]) => (
          <Card title={title} actions={<Badge>version {answer.version}</Badge>}>
            <ul class="declarations">{items}</ul>
          </Card>
        ));
      }}
    </Show>
  );
}

function Difference({ diff }: { diff: InterfaceDiff | null }): Child {
  if (!diff) return <p class="padded faint">The earliest version that is known.</p>;
  const lines = [diff.functions, diff.events, diff.types].flatMap(({ added, removed, changed }) => [
    ...removed.map((text) => <del>{text}</del>),
    ...changed.flatMap(({ from, to }) => [<del>{from}</del>, <ins>{to}</ins>]),
    ...added.map((text) => <ins>{text}</ins>),
  ]);
  if (lines.length > 0) return <div class="diff">{lines}</div>;
  return (
    <p class="padded faint">{diff.summary.join('; ') || 'The code changed, and its interface did not.'}</p>
  );
}

export function Upgrades({ id, path, route }: ViewProps): Child {
  const loaded = useApi<{ versions: Version[] }>(route(`/contracts/${id}/interface/history`), { limit: 200 });
  return (
    <Show loaded={loaded} missing={unknownInterface}>
      {(history) =>
        history.versions.map(({ version, diff, breaking, wasm_hash, event_id, observed_at }) => (
          <Card
            title={<a href={href(path.replace(/upgrades$/, 'interface'), { version })}>Version {version}</a>}
            actions={
              <>
                {diff &&
                  (breaking ? <Badge tone="bad">breaking</Badge> : <Badge tone="good">compatible</Badge>)}
                <code class="faint" title={wasm_hash}>
                  wasm {abridge(wasm_hash, 6)}
                </code>
                {event_id && <IdLink id={event_id} />}
                <span class="faint">
                  <Time time={observed_at} /> UTC
                </span>
              </>
            }
          >
            <Difference diff={diff} />
          </Card>
        ))
      }
    </Show>
  );
}
