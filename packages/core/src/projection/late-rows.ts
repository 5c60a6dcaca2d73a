// A poll writes rows at a ledger that their subscribers may have finished. Those get them first thing in the next
// ledger. While there is none, they take them by a poll of their own, whose finding tells a rebuild to do the same.

import { pollFindings } from '../db/core-tables.js';
import type { Poll } from '../plugin/handlers.js';
import type { Changeset } from './changeset.js';
import type { Delivery } from './deliveries.js';
import { decodeFinding, type Finding, numbered } from './findings.js';
import { findingId, FIRST_PLACE, positionOf } from './position.js';
import type { Build, Projection } from './projection.js';

const POLL = '(late rows)';

/** How many findings of each required plugin have been taken, of those in one ledger. */
interface Taken {
  readonly ledger: number;
  readonly counts: Readonly<Record<string, number>>;
}

type Place = Omit<Delivery, 'deliver'>;

/** A finding counts only in the ledger that it was read for, which the cursor may have left before it was recorded. */
function takenIn({ poll, ledger, finding }: Finding): Taken['counts'] | undefined {
  const taken = poll === POLL ? (decodeFinding(finding) as Taken) : undefined;
  return taken?.ledger === ledger ? taken.counts : undefined;
}

/** None for a plugin whose subscribed tables no poll can write to. */
export function lateRowsPolls({ store, plugin, ancestors }: Projection): Poll<unknown>[] {
  const owners = ancestors
    .filter(({ polls }) => polls.length > 0)
    .map((ancestor) => ancestor.plugin.name)
    .filter((name) => plugin.rowSubscriptions.some(({ owner }) => owner === name));
  const poll: Poll<Taken> = {
    name: POLL,
    everySeconds: 1,
    async read({ ledger }) {
      const found = await store
        .table(pollFindings)
        .query({ plugin: { in: ancestors.map((ancestor) => ancestor.plugin.name) }, ledger })
        .clearSelect()
        .select('plugin')
        .count<{ plugin: string; count: unknown }[]>({ count: '*' })
        .groupBy('plugin');
      const counts = Object.fromEntries(found.map((row) => [row.plugin, Number(row.count)]));
      if (!owners.some((name) => counts[name])) return [];
      const earlier = await store.rows(pollFindings, { plugin: plugin.name, ledger, poll: POLL });
      const taken = earlier.map(takenIn).findLast(Boolean);
      return owners.some((name) => counts[name] !== taken?.[name]) ? [{ ledger, counts }] : [];
    },
    // `LateRows` puts the rows in this finding's place.
    apply: () => undefined,
  };
  return owners.length > 0 ? [poll] : [];
}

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
      build.state.cursor > 0 && polls.some(({ name }) => name === POLL)
        ? await store.rows(pollFindings, { plugin: plugin.name, ledger: reached, poll: POLL })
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
