import { formatClock } from '../format.js';
import type { Child } from '../parts/layout.js';

interface FrameProps {
  readonly description: string;
  /** From the top down. */
  readonly levels: readonly string[];
  /** Of each mark, oldest first. */
  readonly times: readonly string[];
  readonly children: Child;
}

/** Marks are placed by percent and labels are HTML, so a chart fits any width without being redrawn. */
export function ChartFrame({ description, levels, times, children }: FrameProps): Child {
  const labelled = [...new Set([times[0], times[times.length >> 1], times.at(-1)])];
  const isOfDays = times.every((time) => time.includes('T00:00:00'));
  return (
    <div class="chart">
      <svg role="img" aria-label={description}>
        {['0%', '50%', '100%'].map((y) => (
          <line class="rule" x2="100%" y1={y} y2={y} />
        ))}
        {children}
      </svg>
      <div class="levels">
        {levels.map((level) => (
          <span>{level}</span>
        ))}
      </div>
      <div class="times">
        {labelled.map(
          (time) => time && <span title="UTC">{isOfDays ? time.slice(0, 10) : formatClock(time)}</span>,
        )}
      </div>
    </div>
  );
}

/** An even, round number at or above the tallest bar, so that the middle line is whole too. */
export function ceiling(peak: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(peak || 1)) / (peak < 100 ? 1 : 2));
  return Math.max(step, Math.ceil(peak / step) * step);
}
