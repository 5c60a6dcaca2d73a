import { useLayoutEffect } from 'preact/hooks';
import { ActivityChart } from '../charts/activity.js';
import { report } from '../data/freshness.js';
import { useApi } from '../data/loading.js';
import { LatestEvents } from '../events/feed.js';
import { formatCount } from '../format.js';
import { Card, type Child, Empty } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { PluginStates, SyncStatus } from '../parts/status.js';
import { IdLink } from '../parts/values.js';
import type { ContractActivity } from './contracts.js';

function BusiestContracts(): Child {
  const loaded = useApi<ContractActivity[]>('/contracts', { limit: 6 }, { live: true });
  return (
    <Card title={<a href="#/contracts">Busiest contracts</a>}>
      <Show loaded={loaded}>
        {(contracts) =>
          contracts.length === 0 ? (
            <Empty title="None yet" />
          ) : (
            <ul class="lines busiest">
              {contracts.map(({ contract_id, event_count }) => (
                <li key={contract_id}>
                  <IdLink id={contract_id} />
                  <span class="faint number">{formatCount(event_count)}</span>
                </li>
              ))}
            </ul>
          )
        }
      </Show>
    </Card>
  );
}

export function OverviewPage(): Child {
  useLayoutEffect(() => void (document.title = 'Starwake'), []);
  return (
    <>
      <h1 class="unseen">Overview</h1>
      {report.value && <SyncStatus report={report.value} />}
      <ActivityChart />
      <div class="columns">
        <LatestEvents />
        <div class="stack">
          <Card title="Plugins">{report.value && <PluginStates report={report.value} />}</Card>
          <BusiestContracts />
        </div>
      </div>
    </>
  );
}
