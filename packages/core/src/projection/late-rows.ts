import { pollFindings } from '../db/core-tables.js';
import type { Changeset } from './changeset.js';
import { numbered } from './findings.js';
import { LATE_ROWS, type Taken, takenIn } from './late-rows-poll.js';
import { findingId, FIRST_PLACE, type Place, positionOf } from './position.js';
import type { Build } from './projection.js';

/** Says where one changeset handles the rows that required plugins' polls wrote. */
export class LateRows {
  private constructor(
    private readonly changeset: Changeset,
    /** The ledger that the build had reached. */
    private readonly reached: number,
    /** In order. Those of earlier changesets have no place. */
    private readonly findings: readonly (Taken & { readonly place?: Place })[],
  ) {}

  static async load(changeset: Changeset): Promise<LateRows> {
    const { build, input, range } = changeset;
    const { store, plugin, polls } = build.projection;
    const reached = input.isPoll ? range.to : range.from - 1;
    const earlier =
      build.state.cursor > 0 && polls.some(({ name }) => name === LATE_ROWS)
        ? await store.rows(pollFindings, { plugin: plugin.name, ledger: reached, poll: LATE_ROWS })
        : [];
    const all = [...earlier.map((found) => ({ ...found, ordinal: undefined })), ...numbered(input)];
    const findings = all.flatMap(({ ordinal, ...found }) => {
      const [{ ledger }, counts] = [found, takenIn(found)];
      if (!counts) return [];
      if (ordinal === undefined) return { ledger, counts };
      return { ledger, counts, place: { ledger, stage: 'finding' as const, id: findingId(ordinal), counts } };
    });
    return new LateRows(changeset, reached, findings);
  }

  /** Where this plugin's late rows can begin, if the changeset may have to handle any. */
  firstPosition(owner: Build): string | undefined {
    const takesAny = !this.changeset.input.isPoll || this.findings.some(({ place }) => place);
    return takesAny && owner.projection.polls.length > 0 ? positionOf(this.reached, 'finding') : undefined;
  }

  /** Undefined for a row that another changeset handles. */
  placeOf(owner: string, { ledger, id }: Pick<Place, 'ledger' | 'id'>): Place | undefined {
    const taken = this.findings.find(
      (finding) => finding.ledger === ledger && Number(id) < (finding.counts[owner] ?? 0),
    );
    if (taken) return taken.place;
    return ledger < this.changeset.range.to
      ? { ledger: ledger + 1, stage: 'event', id: FIRST_PLACE }
      : undefined;
  }
}
