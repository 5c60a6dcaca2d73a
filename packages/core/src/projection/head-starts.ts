// A plugin's handlers start on the next ledgers while the database is still writing the last ones. They read those
// rows from the cache, and wait for the commit only to ask the database something that it could change.

import type { StarwakeError } from '../base/errors.js';
import type { BuildState } from '../db/core-tables.js';
import type { Need } from '../log/needs.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Changeset, Input, PendingCommit } from './changeset.js';
import type { Build } from './projection.js';

/** A changeset whose handlers have run, and the error at which they stopped, if any. */
export interface Handled {
  readonly changeset: Changeset;
  readonly error?: StarwakeError;
}

interface HeadStart extends Handled {
  /** The ledgers that it began with. */
  readonly range: LedgerRange;
  /** As the commit before left it. */
  readonly state: BuildState;
  readonly needs: readonly Need[];
}

export class HeadStarts {
  private readonly pending = new WeakMap<Build, PendingCommit>();
  private readonly made = new WeakMap<Build, HeadStart>();

  constructor(
    private readonly run: (
      build: Build,
      range: LedgerRange,
      input: Input,
      after: PendingCommit,
    ) => Promise<Handled>,
  ) {}

  /** Allows a head start for as long as this commit takes. */
  allow(changesets: readonly Changeset[], committing: Promise<unknown>): void {
    for (const changeset of changesets.filter(canBeFollowed)) {
      const { build, range } = changeset;
      const end = (): boolean => {
        this.pending.delete(build);
        const isCommitted = build.state.cursor === range.to;
        // A head start may have put its rows there.
        if (!isCommitted) build.rows.clear();
        return isCommitted;
      };
      this.pending.set(build, { changeset, outcome: committing.then(end, end) });
    }
  }

  /** Does nothing unless the build's last ledgers are being committed. The caller holds its lock. */
  async make(build: Build, range: LedgerRange, input: Input): Promise<void> {
    const pending = this.pending.get(build);
    if (!pending) return;
    const { needs } = build;
    pending.changeset.settle();
    // The run is repeated when it is due, and any error is reported then.
    const handled = await this.run(build, range, input, pending).catch(() => undefined);
    // Time spent on waiting for the commit is not the plugin's.
    const counts = handled && handled.error?.code !== 'plugin_timeout' && !handled.changeset.isAbandoned;
    if ((await pending.outcome) && counts)
      this.made.set(build, { ...handled, range, state: build.state, needs });
  }

  /** A head start serves once, and only if its handlers would see the same now. */
  take(build: Build, { from, to }: LedgerRange, input: Input): Handled | undefined {
    const made = this.made.get(build);
    this.made.delete(build);
    if (made?.state !== build.state || made.needs !== build.needs) return undefined;
    const { input: seen, buffers } = made.changeset;
    const isSame =
      made.range.from === from &&
      made.range.to === to &&
      seen.events === input.events &&
      seen.isPartial === input.isPartial &&
      buffers.every(({ table, cache }) => cache === build.rows.of(table.name));
    return isSame ? made : undefined;
  }
}

/** Only where the cache has all that a commit changes for the handlers, and no hook expects to come in between. */
function canBeFollowed({ build: { projection, plugin }, input, usesSql }: Changeset): boolean {
  const { batch, beforeCommit, afterCommit } = plugin.hooks;
  return (
    !input.isPoll &&
    !usesSql &&
    !projection.isRequired &&
    projection.required.length === 0 &&
    !projection.hasDurableTables &&
    ![batch, beforeCommit, afterCommit].some((hook) => hook.isUsed())
  );
}
