import { createHash } from 'node:crypto';
import { toJsonText } from '../base/json.js';
import { onlyAdds, shapeOf } from '../catalog/generations.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { Need } from '../log/coverage.js';
import { derivedTablesOf, rowOptionsOf } from '../plugin/definition.js';
import type { ContractFilter, Subscription } from '../plugin/handlers.js';
import { type DecodedEvent, textOf } from '../stellar/events.js';
import { membershipOf, type Scope, unionOf } from '../stellar/selectors.js';
import type { EntryType } from '../stellar/source.js';
import type { Table } from '../tables/table.js';

/** From which ledger each contract is watched. */
export type Watched = ReadonlyMap<string, number>;

interface Placed {
  readonly contractId: string;
  readonly ledger: number;
}

export function filtersOf(plugin: HostedPlugin): ContractFilter[] {
  return [...plugin.subscriptions, ...plugin.entrySubscriptions];
}

function digest(value: unknown): string {
  return createHash('sha256').update(toJsonText(value)).digest('hex').slice(0, 16);
}

/** Sorts keys, so that reordering a config changes nothing. A function's text says too little of what it does to count. */
function canonical(value: unknown): unknown {
  if (typeof value === 'function') return 'function';
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, field]) => [key, canonical(field)]);
}

/** Equal for code that writes the same rows. Stored, so a change to this recipe would rebuild every table. */
export function fingerprintOf(
  { definition, services, resolved }: HostedPlugin,
  derived = derivedTablesOf(definition),
): string {
  const options = { ...rowOptionsOf(definition, services.options), contracts: undefined };
  const tables = derived.map((table) => [table.name, shapeOf(table)]);
  return digest(
    canonical([definition.version, options, Object.fromEntries(tables), ...resolved.contributors]),
  );
}

/** Which events and entry changes go to one plugin. */
export class Routing {
  /** Without the watched contracts. */
  readonly scope: Scope;
  readonly entryTypes: readonly EntryType[];
  private readonly takesWatched: boolean;
  readonly fingerprint: string;
  private readonly scopes: readonly Scope[];
  private readonly members: ReadonlyMap<ContractFilter, (contract: string) => boolean>;
  private readonly inScope: (contract: string) => boolean;

  constructor(
    private readonly plugin: HostedPlugin,
    private readonly defaultScope: Scope,
  ) {
    const filters = filtersOf(plugin);
    this.scopes = filters.map((filter) => unionOf([this.scopeOf(filter)]));
    this.scope = unionOf(this.scopes);
    this.entryTypes = [...new Set(plugin.entrySubscriptions.flatMap(({ types }) => types))].sort();
    this.takesWatched = filters.some(({ watched }) => watched);
    this.fingerprint = fingerprintOf(plugin);
    this.members = new Map(filters.map((filter) => [filter, membershipOf(this.scopeOf(filter))]));
    this.inScope = membershipOf(this.scope);
  }

  /** Whether the code differs from that of a build only by new tables, and columns that rows can do without. */
  onlyAddsTo(fingerprint: string, live: readonly Table[]): boolean {
    const declared = derivedTablesOf(this.plugin.definition);
    return (
      fingerprintOf(this.plugin, [...live]) === fingerprint &&
      live.every((old) => declared.some((table) => table.name === old.name && onlyAdds(old, table)))
    );
  }

  /** Changes with the subscribed contracts, and whenever a required plugin is rebuilt. */
  basis(requiredGenerations: readonly number[]): string {
    return digest([this.scopes, requiredGenerations]);
  }

  /** What the log must hold for the plugin's tables to be whole. The need for events comes first. */
  needs(watched: Watched): [Need, ...Need[]] {
    const none: Watched = new Map();
    return [
      { kind: 'events', scope: this.scope, watched: this.takesWatched ? watched : none },
      ...this.plugin.entrySubscriptions.flatMap((filter) =>
        filter.types.map((kind) => ({
          kind,
          scope: this.scopeOf(filter),
          watched: filter.watched ? watched : none,
        })),
      ),
    ];
  }

  private scopeOf(filter: ContractFilter): Scope {
    return filter.contracts ?? this.defaultScope;
  }

  sees({ contractId, ledger }: Placed, watched: Watched): boolean {
    return this.inScope(contractId) || (this.takesWatched && ledger >= (watched.get(contractId) ?? Infinity));
  }

  takes(filter: ContractFilter, { contractId, ledger }: Placed, watched: Watched): boolean {
    if (this.members.get(filter)?.(contractId)) return true;
    return filter.watched === true && ledger >= (watched.get(contractId) ?? Infinity);
  }

  matches(subscription: Subscription, event: DecodedEvent, watched: Watched): boolean {
    const { topics, type = event.raw.type } = subscription;
    if (type !== event.raw.type) return false;
    for (let position = 0; topics && position < topics.length; position++) {
      const [topic, actual] = [topics[position], event.topics[position]];
      if (actual === undefined || (topic !== null && topic !== textOf(actual))) return false;
    }
    return this.takes(subscription, event.raw, watched);
  }
}
