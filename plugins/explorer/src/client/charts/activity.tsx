import type { Activity } from '../../activity.js';
import { ownUrl } from '../data/api.js';
import { useUrl } from '../data/loading.js';
import type { Serialized } from '../data/types.js';
import { counted, formatClock, formatCount } from '../format.js';
import { changed, visit } from '../location.js';
import { distinctColours } from '../parts/colours.js';
import { Card, type Child, Choices, Empty } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { href } from '../paths.js';
import { ceiling, ChartFrame } from './frame.js';

const barLengths = { '10m': '10 seconds', '1h': 'minute', '1d': '24 minutes', '7d': '168 minutes' };

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function Bars({
  activity: { names, bars, span, truncated },
  contract,
}: {
  activity: Serialized<Activity>;
  contract?: string;
}): Child {
  if (bars.length === 0) return <Empty title="No events yet">The chart fills in as they are indexed.</Empty>;
  const top = ceiling(Math.max(...bars.map(({ counts }) => sum(counts))));
  const colours = [...distinctColours(names), 'series-other'];
  const width = 100 / bars.length;
  const total = counted(sum(bars.flatMap(({ counts }) => counts)), 'event');
  const caption = `${truncated ? 'The newest ' : ''}${total}, one bar each ${barLengths[span]}`;
  const path = contract ? `/contracts/${contract}` : '/events';
  const marks = bars.map(({ time, counts }, index) => {
    const lines = counts.flatMap((count, series) => (count ? `${names[series] ?? 'other'}: ${count}` : []));
    return (
      <g class="mark">
        <title>{[`${formatClock(time)} UTC`, ...lines].join('\n')}</title>
        {counts.map((count, series) => (
          <rect
            class={colours[series]}
            x={`${(index + 0.14) * width}%`}
            y={`${100 - (sum(counts.slice(0, series + 1)) / top) * 100}%`}
            width={`${width * 0.72}%`}
            height={`${(count / top) * 100}%`}
          />
        ))}
      </g>
    );
  });
  return (
    <>
      <ChartFrame
        description={caption}
        levels={[top, top / 2, 0].map(formatCount)}
        times={bars.map(({ time }) => time)}
      >
        {marks}
      </ChartFrame>
      <footer class="chart-notes">
        <div class="legend">
          {names.map((name, series) => (
            <a key={name} class={colours[series]} href={href(path, { name })}>
              <bdi>{name}</bdi>
            </a>
          ))}
          {bars.some(({ counts }) => counts.at(-1)) && <span class="series-other">other</span>}
        </div>
        <span class="faint">{caption}</span>
      </footer>
    </>
  );
}

export function ActivityChart({ contract }: { contract?: string }): Child {
  const loaded = useUrl<Serialized<Activity>>(
    ownUrl('activity', { contract, span: visit.value.query.span }),
    { live: true },
  );
  const spans = Object.keys(barLengths).map(
    (span) => [span, changed({ span }), span === loaded.value?.span] as const,
  );
  return (
    <Card title="Events over time" actions={<Choices label="Time span" items={spans} />}>
      <Show loaded={loaded}>{(activity) => <Bars activity={activity} contract={contract} />}</Show>
    </Card>
  );
}
