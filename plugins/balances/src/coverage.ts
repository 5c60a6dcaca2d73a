import type { Database, Row, Status } from '@starwake/core';
import type { Token } from './metadata.js';
import { deployments } from './tables.js';

export const ENTRY_TYPES = ['contractData', 'account', 'trustline'] as const;

/** Which ledgers' changes the tables reflect. Load it before reading rows, which are then at least as new. */
export class Coverage {
  /** The last ledger that the tables reflect. */
  readonly ledger: number;
  /** The tables lack nothing that the plugin subscribes to, even of ledgers that have since been pruned. */
  private readonly isWhole: boolean;
  /** The tables reflect all that the log holds. */
  private readonly followsLog: boolean;

  constructor(
    readonly status: Status,
    plugin: string,
    /** The plugin's own list, which may be shorter than the log's. */
    private readonly contracts: readonly string[] | undefined,
    /** For an answer about one address: the ledger from which all of its balances are followed. */
    private readonly holderSince: number | null = null,
  ) {
    const {
      cursor = 0,
      stale = true,
      partial = true,
    } = status.plugins.find(({ name }) => name === plugin) ?? {};
    this.ledger = cursor;
    this.isWhole = !stale && !partial;
    // Once the log is pruned, what fills a gap can no longer reach the tables.
    this.followsLog = !stale && !(partial && status.log?.pruned);
  }

  /**
   * The ledger from which every change of a token has been handled, or null if there is none. `seenAt` is a
   * ledger in which one was, which may have been pruned.
   */
  since(token: string, seenAt = Infinity): number | null {
    const known = [this.tokenSince(token, seenAt), this.followsLog ? this.holderSince : null].filter(
      (since) => since !== null,
    );
    return known.length > 0 ? Math.min(...known) : null;
  }

  private tokenSince(token: string, seenAt: number): number | null {
    if (!this.followsLog || this.contracts?.includes(token) === false) return null;
    const starts = ENTRY_TYPES.map((type) => {
      const ranges = this.status.heldEntries.filter(
        (held) => held.type === type && (held.contracts === 'all' || held.contracts.includes(token)),
      );
      let start = this.ledger + 1;
      for (const { from, to } of ranges.sort((a, b) => b.to - a.to))
        if (to >= start - 1) start = Math.min(start, from);
      return start;
    });
    const since = Math.max(...starts, this.status.log?.retainedFrom ?? 0);
    if (since > this.ledger) return null;
    return this.isWhole && since === this.status.log?.retainedFrom ? Math.min(since, seenAt) : since;
  }

  /** The last ledger at which a row is known to have held. */
  asOf({ token, ledger }: { readonly token: string; readonly ledger: number }): number {
    const since = this.since(token, ledger);
    return since !== null && since <= ledger + 1 ? Math.max(ledger, this.ledger) : ledger;
  }
}

export interface Completeness {
  readonly complete: boolean;
  /** Why it is not complete. */
  readonly reason: 'classic_asset' | 'creation_not_seen' | 'gap' | 'unknown_storage' | null;
  readonly since_ledger: number | null;
  readonly as_of_ledger: number;
}

function whyIncomplete(
  token: Token,
  deployment: Row<typeof deployments> | undefined,
  since: number | null,
): Completeness['reason'] {
  if (token.asset) return 'classic_asset';
  if (!deployment) return 'creation_not_seen';
  if (since === null || since > deployment.ledger) return 'gap';
  // A token may keep its balances anywhere. It shows that here if none is seen, or they miss its own total.
  const { seen_total, stated_supply } = token;
  return (stated_supply === null ? seen_total !== null : stated_supply === (seen_total ?? 0n))
    ? null
    : 'unknown_storage';
}

/** Whether the tables have all of a token's holders. */
export async function completenessOf(
  database: Database,
  coverage: Coverage,
  token: Token,
): Promise<Completeness> {
  const deployment = await database.table(deployments).get({ contract_id: token.token });
  const since = coverage.since(token.token, deployment?.ledger ?? token.first_seen_ledger);
  const reason = whyIncomplete(token, deployment, since);
  const since_ledger = deployment && since !== null ? Math.max(since, deployment.ledger) : since;
  return { complete: reason === null, reason, since_ledger, as_of_ledger: coverage.ledger };
}
