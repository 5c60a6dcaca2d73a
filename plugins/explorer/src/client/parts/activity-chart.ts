import { get } from '../data/api.js';
import { repeat } from '../data/live.js';
import { type Child, fill, h, svg } from '../dom.js';
import { counted, formatClock, formatCount } from '../format.js';
import { changed, href, type Visit } from '../location.js';
import { chartFrame } from './chart-frame.js';
import { distinctColours } from './colours.js';
import { card, choices } from './layout.js';
import { empty, later } from './states.js';

interface Activity {
  readonly span: string;
  readonly names: readonly string[];
  readonly bars: readonly { readonly time: string; readonly counts: readonly number[] }[];
  readonly truncated: boolean;
}

const barLengths = { '10m': '10 seconds', '1h': 'minute', '1d': '24 minutes', '7d': '168 minutes' };
// Served beside the explorer's files, wherever those are mounted.
const route = new URL('../../activity', import.meta.url);

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** An even, round number at or above the tallest bar, so that the middle line is whole too. */
function ceiling(peak: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(peak || 1)) / (peak < 100 ? 1 : 2));
  return Math.max(step, Math.ceil(peak / step) * step);
}

function draw({ names, bars, span, truncated }: Activity, contract?: string): Child {
  if (bars.length === 0) return empty('No events yet', 'The chart fills in as they are indexed.');
  const top = ceiling(Math.max(...bars.map(({ counts }) => sum(counts))));
  const colours = [...distinctColours(names), 'series-other'];
  const width = 100 / bars.length;
  const marks = bars.map(({ time, counts }, index) => {
    const lines = counts.flatMap((count, series) => (count ? `${names[series] ?? 'other'}: ${count}` : []));
    const pieces = counts.map((count, series) =>
      svg('rect', {
        class: colours[series],
        x: `${(index + 0.14) * width}%`,
        y: `${100 - (sum(counts.slice(0, series + 1)) / top) * 100}%`,
        width: `${width * 0.72}%`,
        height: `${(count / top) * 100}%`,
      }),
    );
    return svg('g', 'mark', svg('title', '', [`${formatClock(time)} UTC`, ...lines].join('\n')), pieces);
  });
  const total = counted(sum(bars.flatMap(({ counts }) => counts)), 'event');
  const caption = `${truncated ? 'The newest ' : ''}${total}, one bar each ${barLengths[span as '1h']}`;
  const path = contract ? `/contracts/${contract}` : '/events';
  const legend = [
    names.map((name, series) =>
      h('a', { class: colours[series], href: href(path, { name }) }, h('bdi', '', name)),
    ),
    bars.some(({ counts }) => counts.at(-1)) && h('span', 'series-other', 'other'),
  ];
  return [
    chartFrame(caption, marks, [top, top / 2, 0].map(formatCount), bars),
    h('footer', 'chart-notes', h('div', 'legend', legend), h('span', 'faint', caption)),
  ];
}

export function activityChart(visit: Visit, contract?: string): HTMLElement {
  const [chart, spans] = [h('div'), h('div')];
  let drawn = '';
  async function refresh(): Promise<void> {
    const activity = await get<Activity>(route, { contract, span: visit.query.span }, visit.signal);
    if (drawn === JSON.stringify(activity) || chart.matches(':focus-within')) return;
    drawn = JSON.stringify(activity);
    fill(chart, draw(activity, contract));
    const items = Object.keys(barLengths).map(
      (span) => [span, changed(visit, { span }), span === activity.span] as const,
    );
    if (!spans.matches(':focus-within')) fill(spans, choices('segments', 'Time span', items));
  }
  const body = later(async () => {
    await refresh();
    void repeat(10, visit.signal, refresh);
    return chart;
  });
  return card('Events over time', body, spans);
}
