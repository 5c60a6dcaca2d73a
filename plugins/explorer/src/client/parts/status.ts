import type { Gap, Health, PluginHealth } from '../data/shapes.js';
import { type Child, h, svg } from '../dom.js';
import { counted, formatCount } from '../format.js';
import { badge } from './layout.js';
import { empty } from './states.js';
import { idLink } from './values.js';

const SHOWN_GAPS = 5;
const tones: Readonly<Record<string, string>> = { live: 'good', parked: 'bad', unconfigured: '' };

function tile(label: string, figure: string, note: Child): HTMLElement {
  return h('div', 'card tile', h('span', 'faint', label), h('strong', '', figure), h('span', 'note', note));
}

function progress({ floor = 0, last_processed_ledger = 0, chain_tip_ledger = 0, gaps }: Health): SVGElement {
  const length = Math.max(1, chain_tip_ledger - floor + 1);
  const stretch = (name: string, from: number, to: number): SVGElement =>
    svg('rect', {
      class: name,
      x: `${((from - floor) / length) * 100}%`,
      width: `${Math.max(0.5, ((to - from + 1) / length) * 100)}%`,
      height: '100%',
    });
  return svg(
    'svg',
    { class: 'progress', role: 'img', 'aria-label': 'Ledgers held, with any gaps' },
    stretch('good', floor, last_processed_ledger),
    gaps.map(({ from, to }) => stretch('bad', from, to)),
  );
}

function gapLine({ from, to, contracts }: Gap): string {
  const scope = contracts === 'all' ? 'all contracts' : counted(contracts.length, 'contract');
  return `Ledgers ${formatCount(from)} to ${formatCount(to)} are missing for ${scope}.`;
}

export function syncStatus(health: Health): Child {
  const {
    last_processed_ledger: cursor,
    chain_tip_ledger: tip = 0,
    floor = 0,
    lag_ledgers: lag = 0,
    gaps,
  } = health;
  if (cursor === undefined)
    return h(
      'div',
      'card',
      empty('Nothing is indexed yet', 'Run ', h('code', '', 'starwake start'), ' with a source.'),
    );
  const percent =
    lag > 0 ? Math.floor((Math.max(0, cursor - floor + 1) / (tip - floor + 1)) * 1000) / 10 : 100;
  const lines = [
    ...health.problems.map((problem) => `Degraded: ${problem}.`),
    ...gaps.slice(0, SHOWN_GAPS).map(gapLine),
    ...(gaps.length > SHOWN_GAPS ? [`"starwake status" lists all ${gaps.length} gaps.`] : []),
  ];
  return [
    lines.length > 0 &&
      h(
        'ul',
        'problems',
        lines.map((line) => h('li', '', line)),
      ),
    h(
      'div',
      'tiles',
      tile('Latest ledger', formatCount(cursor), `indexed from ${formatCount(floor)}`),
      tile(
        'Lag',
        counted(lag, 'ledger'),
        lag === 0 ? 'at the tip of the source' : `the tip is ${formatCount(tip)}`,
      ),
      tile(
        'Events indexed',
        formatCount(health.events_ingested_total ?? 0),
        `on the ${health.network} network`,
      ),
      tile(
        `Synced, ${gaps.length > 0 ? counted(gaps.length, 'gap') : 'no gaps'}`,
        `${percent}%`,
        progress(health),
      ),
    ),
  ];
}

function pluginLine(plugin: PluginHealth): HTMLElement {
  const { name, state, error, rebuild_cursor } = plugin;
  const advice = [' Fix the cause and restart the indexer. The plugin goes on from where it stopped.'];
  return h(
    'li',
    '',
    h('strong', '', name),
    plugin.stale && badge('stale', 'warn'),
    plugin.partial && badge('partial', 'warn'),
    state !== 'live' && h('span', 'faint number', `at ${formatCount(rebuild_cursor ?? plugin.cursor)}`),
    h('span', `pulse ${tones[state] ?? 'warn'}`, state),
    error &&
      h(
        'p',
        'error',
        error.message,
        ' ',
        !!error.event_id && idLink(error.event_id),
        state === 'parked' && advice,
      ),
  );
}

export function pluginStates({ plugins }: Health): Child {
  if (plugins.length === 0)
    return empty('No plugin indexes events', 'The log holds them raw. Try sep41 for tokens.');
  const troubledFirst = plugins.toSorted((a, b) => Number(!a.error) - Number(!b.error));
  return h('ul', 'lines plugins', troubledFirst.map(pluginLine));
}
