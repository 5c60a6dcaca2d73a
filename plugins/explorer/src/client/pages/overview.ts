import { onHealth } from '../data/health.js';
import { type Child, fill, h } from '../dom.js';
import { formatCount } from '../format.js';
import type { Visit } from '../location.js';
import { activityChart } from '../parts/activity-chart.js';
import { liveFeed } from '../parts/feed.js';
import { card } from '../parts/layout.js';
import { empty, failure, later } from '../parts/states.js';
import { pluginStates, syncStatus } from '../parts/status.js';
import { idLink } from '../parts/values.js';
import { loadContracts } from './contracts.js';

/** Leaves what has not changed alone, so that an error's text can be selected. */
function update(slot: HTMLElement, content: Child): void {
  const fresh = h('div', slot.className, content);
  if (!fresh.isEqualNode(slot)) fill(slot, [...fresh.childNodes]);
}

export function overviewPage(visit: Visit): Child {
  const [status, plugins] = [h('div', 'stack'), h('div')];
  onHealth((report) => {
    update(status, report instanceof Error ? h('div', 'card', failure(report)) : syncStatus(report));
    update(plugins, report instanceof Error ? empty('Their state is unknown') : pluginStates(report));
  }, visit.signal);

  const busiest = later(async () => {
    const contracts = await loadContracts({ limit: 6 }, visit.signal);
    const lines = contracts.map(({ contract_id, event_count }) =>
      h('li', '', idLink(contract_id), h('span', 'faint number', formatCount(event_count))),
    );
    return lines.length > 0 ? h('ul', 'lines', lines) : empty('None yet');
  });
  // Every transaction pays one, so fees would crowd out all else.
  const feed = liveFeed({}, 16, visit.signal, { withoutFees: true });
  return [
    h('h1', 'unseen', 'Overview'),
    status,
    activityChart(visit),
    h(
      'div',
      'columns',
      card(
        h('a', { href: '#/events' }, 'Latest events'),
        feed.body,
        h('span', 'faint', 'Without fees'),
        feed.controls,
      ),
      h(
        'div',
        'stack',
        card('Plugins', plugins),
        card(h('a', { href: '#/contracts' }, 'Busiest contracts'), busiest),
      ),
    ),
  ];
}
