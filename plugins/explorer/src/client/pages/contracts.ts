import { get } from '../data/api.js';
import { loadTokens } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { formatCount } from '../format.js';
import type { Query, Visit } from '../location.js';
import { grid, heading, pager } from '../parts/layout.js';
import { empty, later } from '../parts/states.js';
import { idLink, ledgerLink } from '../parts/values.js';

export interface ContractActivity {
  readonly contract_id: string;
  readonly event_count: number;
  readonly first_seen_ledger: number;
  readonly last_seen_ledger: number;
}

const PAGE_SIZE = 50;

export async function loadContracts(query: Query, signal: AbortSignal): Promise<ContractActivity[]> {
  const contracts = await get<ContractActivity[]>('/contracts', query, signal);
  await loadTokens(contracts.map(({ contract_id }) => contract_id));
  return contracts;
}

export function contractsPage(visit: Visit): Child {
  const offset = Number(visit.query.after) || 0;
  const body = later(async () => {
    const contracts = await loadContracts({ limit: PAGE_SIZE + 1, offset }, visit.signal);
    if (contracts.length === 0)
      return empty('No contracts yet', 'A contract is listed once it has an event.');
    const rows = contracts
      .slice(0, PAGE_SIZE)
      .map((contract) => [
        idLink(contract.contract_id),
        ...[
          formatCount(contract.event_count),
          ledgerLink(contract.first_seen_ledger),
          ledgerLink(contract.last_seen_ledger),
        ].map((figure) => h('td', 'right', figure)),
      ]);
    const heads = ['Events', 'First ledger', 'Last ledger'].map((name) => h('th', 'right', name));
    const next = contracts.length > PAGE_SIZE ? String(offset + PAGE_SIZE) : null;
    return [grid(['Contract', ...heads], rows), pager(visit, next)];
  });
  return [heading('Contracts', 'Every contract in the log, busiest first.'), h('div', 'card', body)];
}
