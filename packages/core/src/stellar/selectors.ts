import type { LedgerRange } from './ranges.js';

/** The contracts to index: these, or the whole network. */
export type Scope = 'all' | readonly string[];

/** Ledgers that the log holds, or lacks, for some contracts. */
export interface ContractRange extends LedgerRange {
  readonly contracts: Scope;
}

/** Sorted, and without repeats. */
export function unionOf(scopes: readonly Scope[]): Scope {
  return scopes.includes('all') ? 'all' : [...new Set(scopes.flat())].sort();
}

export function membershipOf(scope: Scope): (contract: string) => boolean {
  if (scope === 'all') return () => true;
  const members = new Set(scope);
  return (contract) => members.has(contract);
}

export function includesScope(outer: Scope, inner: Scope): boolean {
  return inner === 'all' ? outer === 'all' : inner.every(membershipOf(outer));
}

const NAMED_IN_FULL = 3;

export function describeScope(scope: Scope): string {
  if (scope === 'all') return 'all contracts';
  const rest = scope.length - NAMED_IN_FULL;
  return scope.slice(0, NAMED_IN_FULL).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
