import { pollFindings } from '../db/core-tables.js';
import type { Need } from '../log/needs.js';
import type { LogReader } from '../log/reader.js';
import type { Writer } from '../log/writer.js';
import { decodeAll, isEventName } from '../stellar/events.js';
import { EVENTS_PER_SHORT_STEP } from './batch-growth.js';
import type { Step } from './changeset.js';
import type { Build } from './projection.js';

/** How far a build may replay for now. */
export interface Stretch {
  readonly build: Build;
  readonly needs: readonly Need[];
  readonly to: number;
  /** Whether one batch may take in several steps. */
  readonly canGrow: boolean;
}

/** Reads the log for a build, a step at a time. */
export class StepReader {
  /** Each build's next step, read during its last batch, with the stretch that it was read for. */
  private readonly early = new WeakMap<Build, { readonly step: Step; readonly stretch: Stretch }>();

  constructor(
    private readonly reader: LogReader,
    private readonly writer: Writer,
  ) {}

  /** The step with which a batch begins. One that was read ahead serves once, and only if it still fits. */
  async first(stretch: Stretch, from: number): Promise<Step> {
    const early = this.early.get(stretch.build);
    this.early.delete(stretch.build);
    const fits =
      early?.step.range.from === from &&
      early.stretch.needs === stretch.needs &&
      early.stretch.canGrow === stretch.canGrow &&
      (stretch.canGrow ? early.stretch.to : early.step.range.to) <= stretch.to;
    return fits ? early.step : this.read(stretch, from);
  }

  /** Reads the first step of the batch after this ledger, and keeps it for `first`. */
  async readAhead(stretch: Stretch, ledger: number, handled: Promise<void>): Promise<Step | undefined> {
    const step = await this.after(stretch, ledger, handled);
    if (step) this.early.set(stretch.build, { step, stretch });
    return step;
  }

  /** A step that cannot be read is read again when it is due, and the error is reported then. */
  private async after(stretch: Stretch, ledger: number, handled: Promise<void>): Promise<Step | undefined> {
    if (ledger >= stretch.to) return undefined;
    const step = await this.read(stretch, ledger + 1, handled).catch(() => undefined);
    // The log is known to be whole only for the needs that it was checked for.
    return stretch.build.needs === stretch.needs ? step : undefined;
  }

  private async read(stretch: Stretch, from: number, beforeDecoding?: Promise<void>): Promise<Step> {
    const { build, canGrow } = stretch;
    const { plugin, state, projection, selection } = build;
    const { kinds } = projection.routing;
    const withTransactions = kinds.includes('transactions');
    const wanted = { withTransactions, selection, events: canGrow ? EVENTS_PER_SHORT_STEP : undefined };
    const range = { from, to: await this.reader.endOfStep({ from, to: stretch.to }, wanted) };
    const found =
      plugin.subscriptions.length > 0 ? await this.reader.events(range, selection, namesWanted(build)) : [];
    const isFirst = state.cursor === 0 && from === build.position(this.writer.floor) + 1;
    const ledger = { gte: isFirst ? 0 : from, lte: range.to };
    const others = {
      changes: plugin.entrySubscriptions.length > 0 ? await this.reader.changes(range) : [],
      transactions: withTransactions ? await this.reader.transactions(range) : [],
      runs: kinds.includes('code') ? await this.reader.runs(range) : [],
      // The live build applied each finding when it was made.
      findings:
        state.build === 'shadow'
          ? await this.writer.store.rows(pollFindings, { plugin: plugin.name, ledger })
          : [],
      stepAfter: canGrow ? this.after.bind(this, stretch) : undefined,
    };
    await beforeDecoding;
    return { range, input: { ...others, events: await decodeAll(found) } };
  }
}

/** The first topics that a plugin subscribes to. Undefined if the log's `event_name` cannot stand for them. */
function namesWanted({ plugin }: Build): string[] | undefined {
  const names = plugin.subscriptions.flatMap(({ topics }) => topics?.[0]);
  return names.every(isEventName) ? [...new Set(names)] : undefined;
}
