import { useState } from 'preact/hooks';
import { formatClock, formatCount, formatPrice } from '../format.js';
import type { Child } from '../parts/layout.js';
import { Amount, Pair } from '../parts/values.js';
import { ChartFrame } from './frame.js';

export interface Candle {
  readonly time: string;
  readonly open: string;
  readonly high: string;
  readonly low: string;
  readonly close: string;
  /** In the smallest unit of the base token. */
  readonly base_volume: string;
  readonly trades: number;
}

/** Few candles keep a candle's width. */
const MAX_WIDTH_PERCENT = 2.4;

/** Oldest first. Floats only place the marks: every figure that is shown comes from the strings. */
export function CandleChart({ candles, base }: { candles: readonly Candle[]; base: string }): Child {
  const [pointedAt, point] = useState<string>();
  const prices = candles.flatMap(({ high, low }) => [high, low]).sort((a, b) => Number(a) - Number(b));
  const [lowest = '0', highest = '0'] = [prices[0], prices.at(-1)];
  const range = Number(highest) - Number(lowest);
  const y = (price: string): number => (range ? ((Number(highest) - Number(price)) / range) * 100 : 50);
  const busiest = Math.max(1, ...candles.map(({ base_volume }) => Number(base_volume)));
  const slot = 100 / candles.length;
  const width = Math.min(slot * 0.66, MAX_WIDTH_PERCENT);

  const marks = candles.map((candle, index) => {
    const middle = (index + 0.5) * slot;
    const box = (name: string, top: number, height: number): Child => (
      <rect
        class={name}
        x={`${middle - width / 2}%`}
        y={`${top}%`}
        width={`${width}%`}
        height={`${height}%`}
      />
    );
    const [open, close] = [y(candle.open), y(candle.close)];
    const volume = (Number(candle.base_volume) / busiest) * 18;
    return (
      <g class={`mark candle ${close <= open ? 'good' : 'bad'}`} onPointerEnter={() => point(candle.time)}>
        <rect class="lane" x={`${index * slot}%`} width={`${slot}%`} height="100%" />
        {box('volume', 100 - volume, volume)}
        <line x1={`${middle}%`} x2={`${middle}%`} y1={`${y(candle.high)}%`} y2={`${y(candle.low)}%`} />
        {box('body', Math.min(open, close), Math.max(Math.abs(open - close), 0.5))}
      </g>
    );
  });
  const described = candles.find(({ time }) => time === pointedAt) ?? candles.at(-1);
  const levels = [highest, lowest].map(formatPrice);
  return (
    <div class="tall" onMouseLeave={() => point(undefined)}>
      <ChartFrame
        description={`${candles.length} candles, between ${levels[1]} and ${levels[0]}`}
        levels={levels}
        times={candles.map(({ time }) => time)}
      >
        {marks}
      </ChartFrame>
      {described && (
        <footer class="chart-notes readout">
          <Pair name="UTC">{formatClock(described.time)}</Pair>
          {(['open', 'high', 'low', 'close'] as const).map((name) => (
            <Pair name={name}>{formatPrice(described[name])}</Pair>
          ))}
          <Pair name="volume">
            <Amount units={described.base_volume} token={base} />
          </Pair>
          <Pair name="trades">{formatCount(described.trades)}</Pair>
        </footer>
      )}
    </div>
  );
}
