import { type Child, h, svg } from '../dom.js';
import { formatClock } from '../format.js';

/** Marks are placed by percent and labels are HTML, so a chart fits any width without being redrawn. */
export function chartFrame(
  description: string,
  marks: Child,
  levels: readonly string[],
  points: readonly { readonly time: string }[],
): HTMLElement {
  const rules = ['0%', '50%', '100%'].map((y) => svg('line', { class: 'rule', x2: '100%', y1: y, y2: y }));
  const times = [...new Set([points[0], points[points.length >> 1], points.at(-1)])];
  return h(
    'div',
    'chart',
    svg('svg', { role: 'img', 'aria-label': description }, rules, marks),
    h(
      'div',
      'levels',
      levels.map((level) => h('span', '', level)),
    ),
    h(
      'div',
      'times',
      times.map((point) => point && h('span', { title: 'UTC' }, formatClock(point.time))),
    ),
  );
}
