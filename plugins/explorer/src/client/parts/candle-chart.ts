import { type Child, fill, h, svg } from '../dom.js';
import { formatClock, formatCount, formatPrice } from '../format.js';
import { chartFrame } from './chart-frame.js';
import { amount, pair } from './values.js';

export interface Candle {
  readonly time: string;
  readonly open: string;
  readonly high: string;
  readonly low: string;
  readonly close: string;
  readonly base_volume: string;
  readonly trades: number;
}

/** Few candles keep a candle's width. */
const MAX_WIDTH_PERCENT = 2.4;

/** Oldest first. Floats only place the marks: every figure that is shown comes from the API's strings. */
export function candleChart(candles: readonly Candle[], base: string): Child {
  const prices = candles.flatMap(({ high, low }) => [high, low]).sort((a, b) => Number(a) - Number(b));
  const [lowest = '0', highest = '0'] = [prices[0], prices.at(-1)];
  const range = Number(highest) - Number(lowest);
  const y = (price: string): number => (range ? ((Number(highest) - Number(price)) / range) * 100 : 50);
  const busiest = Math.max(...candles.map(({ base_volume }) => Number(base_volume)));
  const slot = 100 / candles.length;
  const width = Math.min(slot * 0.66, MAX_WIDTH_PERCENT);
  const readout = h('footer', 'chart-notes readout');

  function describe(candle: Candle): void {
    fill(
      readout,
      pair('UTC', formatClock(candle.time)),
      (['open', 'high', 'low', 'close'] as const).map((name) => pair(name, formatPrice(candle[name]))),
      pair('volume', amount(candle.base_volume, base)),
      pair('trades', formatCount(candle.trades)),
    );
  }

  const marks = candles.map((candle, index) => {
    const middle = (index + 0.5) * slot;
    const box = (name: string, top: number, height: number): SVGElement =>
      svg('rect', {
        class: name,
        x: `${middle - width / 2}%`,
        y: `${top}%`,
        width: `${width}%`,
        height: `${height}%`,
      });
    const [open, close] = [y(candle.open), y(candle.close)];
    const volume = (Number(candle.base_volume) / busiest) * 18;
    const x = `${middle}%`;
    return svg(
      'g',
      { class: `mark candle ${close <= open ? 'good' : 'bad'}`, onpointerenter: () => describe(candle) },
      svg('rect', { class: 'lane', x: `${index * slot}%`, width: `${slot}%`, height: '100%' }),
      box('volume', 100 - volume, volume),
      svg('line', { x1: x, x2: x, y1: `${y(candle.high)}%`, y2: `${y(candle.low)}%` }),
      box('body', Math.min(open, close), Math.max(Math.abs(open - close), 0.5)),
    );
  });
  const last = candles.at(-1);
  if (last) describe(last);
  const levels = [highest, lowest].map(formatPrice);
  const description = `${candles.length} candles, between ${levels[1]} and ${levels[0]}`;
  return h('div', 'tall', chartFrame(description, marks, levels, candles), readout);
}
