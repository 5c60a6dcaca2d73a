import type { Status } from '../status.js';

/** A row of a query that is grouped by token and status, among other things. */
export interface Group {
  readonly token: string | null;
  readonly status: Status;
  readonly count: number | string;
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

/** The figures over all tokens, as the ILN indexer gives them, and then the same for each token. */
export function withTokens<G extends Group>(
  groups: readonly G[],
  summarise: (groups: readonly G[]) => object,
): object {
  const tokens = [...new Set(groups.map(({ token }) => token))].sort();
  return {
    ...summarise(groups),
    tokens: tokens.map((token) => ({ token, ...summarise(groups.filter((group) => group.token === token)) })),
  };
}
