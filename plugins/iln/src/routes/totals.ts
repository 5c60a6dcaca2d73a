import type { Status } from '../status.js';

/** A row of a query that is grouped by token and status, among other things. */
export interface Group {
  readonly token: string | null;
  readonly status: Status;
  readonly count: number | string;
  /** The sum of the amounts, at face value. */
  readonly volume: string;
}

export function countOf(groups: readonly Group[], status?: Status): number {
  const counted = groups.filter((group) => !status || group.status === status);
  return counted.reduce((total, { count }) => total + Number(count), 0);
}

export function sumOf<Name extends string>(groups: readonly Record<Name, string>[], name: Name): bigint {
  return groups.reduce((total, group) => total + BigInt(group[name]), 0n);
}

export function defaultRateOf(groups: readonly Group[]): number {
  const defaulted = countOf(groups, 'Defaulted');
  return defaulted === 0 ? 0 : defaulted / (defaulted + countOf(groups, 'Paid'));
}

/** Adds up an amount, or gives null where that would mix tokens. */
export type Total = <Name extends string>(
  groups: readonly Record<Name, string>[],
  name: Name,
) => bigint | null;

/** Invoices of no known token count as one more token, unless their amounts are unknown too. */
function mixesTokens(groups: readonly Group[]): boolean {
  const units = groups.filter(({ token, volume }) => token !== null || BigInt(volume) !== 0n);
  return new Set(units.map(({ token }) => token)).size > 1;
}

/** The figures of all the groups, whose amounts are null unless they share a token, and then each token's. */
export function withTokens<G extends Group>(
  groups: readonly G[],
  summarise: (groups: readonly G[], total: Total) => object,
): object {
  const tokens = [...new Set(groups.map(({ token }) => token))].sort();
  return {
    ...summarise(groups, mixesTokens(groups) ? () => null : sumOf),
    tokens: tokens.map((token) => ({
      token,
      ...summarise(
        groups.filter((group) => group.token === token),
        sumOf,
      ),
    })),
  };
}
