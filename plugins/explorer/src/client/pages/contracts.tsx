import { useApi } from '../data/loading.js';
import { formatCount } from '../format.js';
import { visit } from '../location.js';
import { Card, type Child, Empty, Grid, Heading, Paged } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { IdLink, LedgerLink } from '../parts/values.js';
import type { ListPage } from '../data/types.js';

export type ContractActivity = Record<'event_count' | 'first_seen_ledger' | 'last_seen_ledger', number> & {
  readonly contract_id: string;
};

export function ContractsPage(): Child {
  const query = { order: '-event_count', after: visit.value.query.after };
  const loaded = useApi<ListPage<ContractActivity>>('/tables/contract_activity', query, { live: true });
  const figures = ['Events', 'First ledger', 'Last ledger'].map(
    (label) => ({ label, align: 'right' }) as const,
  );
  return (
    <>
      <Heading title="Contracts">Every contract in the log, busiest first.</Heading>
      <Card>
        <Show loaded={loaded}>
          {({ data, next_cursor }) =>
            data.length === 0 ? (
              <Empty title="No contracts yet">A contract is listed once it has an event.</Empty>
            ) : (
              <Paged next={next_cursor}>
                <Grid
                  heads={['Contract', ...figures]}
                  keys={data.map(({ contract_id }) => contract_id)}
                  rows={data.map((contract) => [
                    <IdLink id={contract.contract_id} />,
                    formatCount(contract.event_count),
                    <LedgerLink ledger={contract.first_seen_ledger} />,
                    <LedgerLink ledger={contract.last_seen_ledger} />,
                  ])}
                />
              </Paged>
            )
          }
        </Show>
      </Card>
    </>
  );
}
