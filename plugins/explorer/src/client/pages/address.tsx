// The page of an account or a contract: its events, and the tabs that plugins add.

import type { Tabs } from '../../tabs.js';
import { ActivityChart } from '../charts/activity.js';
import { ownUrl } from '../data/api.js';
import { allTables, viewsOn } from '../data/catalog.js';
import { useApi, useUrl } from '../data/loading.js';
import { symbolOf, tokenOf } from '../data/tokens.js';
import type { ListPage } from '../data/types.js';
import { EventBrowser } from '../events/browser.js';
import { abridge, counted } from '../format.js';
import { visit } from '../location.js';
import { Badge, Card, type Child, Choices, Copyable, Empty, Heading } from '../parts/layout.js';
import { PluginView } from '../parts/plugin-view.js';
import { Redirect } from '../parts/redirect.js';
import { Show } from '../parts/states.js';
import { href, isContract, pathOf } from '../paths.js';
import type { ContractActivity } from './contracts.js';

function Muxed(): Child {
  const { muxed } = visit.value.query;
  return (
    muxed && (
      <span title={muxed}>
        You asked for <code>{abridge(muxed)}</code>, a muxed address of this one.
      </span>
    )
  );
}

function ContractHeading({ id }: { id: string }): Child {
  const { value } = useApi<ListPage<ContractActivity>>(
    '/tables/contract_activity',
    { contract_id: id },
    { live: true },
  );
  const [token, activity] = [tokenOf(id), value?.data[0]];
  return (
    <Heading title={symbolOf(id) ?? 'Contract'}>
      <Copyable text={id} />
      {token &&
        (token.asset ? (
          <Badge tone="good">Stellar asset</Badge>
        ) : (
          <Badge>Name claimed by the contract</Badge>
        ))}
      {token?.asset !== 'native' && token?.name && <bdi>{token.name}</bdi>}
      {typeof token?.decimals === 'number' && <span>{counted(token.decimals, 'decimal')}</span>}
      {value && (
        <span>
          {activity ? counted(activity.event_count, 'event') : 'The log has no event of this contract.'}
        </span>
      )}
      <Muxed />
    </Heading>
  );
}

/** Links to each table that could name this address, filtered by it. */
function Columns({ address }: { address: string }): Child {
  return (
    <Card title="Look for this address in a column">
      <ul class="lines">
        {allTables().map(({ name: table, columns }) => {
          const links = columns
            .filter(({ kind }) => kind === 'address')
            .map(({ name }) => (
              <a class="badge" href={href(`/tables/${table}`, { [`${name}.eq`]: address })}>
                {name}
              </a>
            ));
          return (
            links.length > 0 && (
              <li>
                <strong>{table}</strong>
                {links}
              </li>
            )
          );
        })}
      </ul>
    </Card>
  );
}

function Tabbed({
  tabs: { address, slugs },
  tab,
  rest,
}: {
  tabs: Tabs;
  tab: string;
  rest: readonly string[];
}): Child {
  const kind = isContract(address) ? 'contract' : 'account';
  const base = pathOf(address);
  const views = viewsOn(kind).filter(({ slug }) => slugs.includes(slug) || slug === tab);
  const all = [{ title: 'Events', slug: 'events' }, ...views, { title: 'Tables', slug: 'tables' }];
  const view = views.find(({ slug }) => slug === tab);
  return (
    <>
      {kind === 'contract' ? (
        <ContractHeading id={address} />
      ) : (
        <Heading title="Account">
          <Copyable text={address} />
          <Muxed />
        </Heading>
      )}
      <Choices
        kind="tabs"
        label="Views"
        items={all.map(({ title, slug }) => [title, href(`${base}/${slug}`), slug === tab])}
      />
      {view ? (
        <PluginView view={view} id={address} path={`${base}/${tab}`} rest={rest} />
      ) : tab === 'tables' ? (
        <Columns address={address} />
      ) : tab !== 'events' ? (
        <Card>
          <Empty title="There is no such tab">It may belong to a plugin that is not enabled.</Empty>
        </Card>
      ) : kind === 'contract' ? (
        <>
          <ActivityChart contract={address} />
          <EventBrowser contract={address} />
        </>
      ) : (
        <EventBrowser address={address} />
      )}
    </>
  );
}

export function AddressPage({ id, segments }: { id: string; segments: readonly string[] }): Child {
  const loaded = useUrl<Tabs>(ownUrl(`tabs/${encodeURIComponent(id)}`));
  const [tab = 'events', ...rest] = segments;
  return (
    <Show loaded={loaded}>
      {(tabs) =>
        tabs.address === id ? (
          <Tabbed tabs={tabs} tab={tab} rest={rest} />
        ) : (
          <Redirect to={href([pathOf(tabs.address), ...segments].join('/'), { muxed: id })} />
        )
      }
    </Show>
  );
}
