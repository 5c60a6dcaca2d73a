import { get } from '../data/api.js';
import { hasPlugin } from '../data/catalog.js';
import type { Page } from '../data/shapes.js';
import { loadTokens, symbolOf, tokenOf } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { counted } from '../format.js';
import { href, type Visit } from '../location.js';
import { activityChart } from '../parts/activity-chart.js';
import { eventBrowser } from '../parts/feed.js';
import { badge, choices, copyable, heading } from '../parts/layout.js';
import { later } from '../parts/states.js';
import { relatedTables, transfersOf } from './account.js';
import { interfaceTab, upgradesTab } from './contract-interface.js';
import { stateTab } from './contract-state.js';
import type { ContractActivity } from './contracts.js';
import { type Pool, pairHref } from './markets.js';

const tabs: Readonly<Record<string, (visit: Visit, id: string) => Child>> = {
  Events: (visit, id) => [activityChart(visit, id), eventBrowser(visit, { contract: id })],
  Interface: interfaceTab,
  Upgrades: upgradesTab,
  State: stateTab,
  Transfers: transfersOf,
  Tables: (_visit, id) => relatedTables(id),
};

async function rowOf<Found>(
  table: string,
  contract_id: string,
  signal: AbortSignal,
): Promise<Found | undefined> {
  return (await get<Page<Found>>(`/tables/${table}`, { contract_id }, signal)).data[0];
}

async function introduce(id: string, signal: AbortSignal): Promise<Child> {
  const [activity, pool] = await Promise.all([
    rowOf<ContractActivity>('contract_activity', id, signal),
    hasPlugin('amm').then((has) => (has ? rowOf<Pool>('amm_pools', id, signal) : undefined)),
    loadTokens([id]),
  ]);
  const token = tokenOf(id);
  const chart = pool && pairHref(pool);
  return heading(
    symbolOf(id) ?? (pool ? `${pool.protocol} pool` : 'Contract'),
    copyable(id),
    token && (token.asset ? badge('Stellar asset', 'good') : badge('Name claimed by the contract')),
    token?.asset !== 'native' && !!token?.name && h('bdi', '', token.name),
    typeof token?.decimals === 'number' && h('span', '', counted(token.decimals, 'decimal')),
    h(
      'span',
      '',
      activity ? counted(activity.event_count, 'event') : 'The log has no event of this contract.',
    ),
    !!chart && h('a', { href: chart }, 'Price chart'),
  );
}

export function contractPage(visit: Visit, id: string, tab = 'events'): Child {
  const names = Object.keys(tabs);
  const current = names.find((name) => name.toLowerCase() === tab) ?? 'Events';
  const items = names.map(
    (name) => [name, href(`/contracts/${id}/${name.toLowerCase()}`), name === current] as const,
  );
  return [
    later(() => introduce(id, visit.signal)),
    choices('tabs', 'Contract', items),
    tabs[current]?.(visit, id),
  ];
}
