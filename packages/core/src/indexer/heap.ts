import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets a heap grow to four times what is in use before it collects. A backfill makes garbage so fast that it
 * would always sit at that limit, so the limit is set to twice, unless the process was started with another.
 */
export function boundHeapGrowth(): void {
  if (!process.execArgv.some((flag) => /^--heap.growing.percent/.test(flag)))
    setFlagsFromString('--heap-growing-percent=100');
}
