import { groupBy } from '../base/collections.js';
import { type InputKind, OPERATOR } from '../db/core-tables.js';
import type { Filter, HostedPlugin } from '../host/hosted-plugin.js';
import { type Interest, isWatched, type Watched } from '../log/needs.js';
import type { Subscription } from '../plugin/handlers.js';
import { type DecodedEvent, textOf } from '../stellar/events.js';
import { type Scope, Selection, type Subject } from '../stellar/selectors.js';
import { digest, fingerprintOf } from './fingerprint.js';

/** What a subscription gets when it selects nothing itself. */
export interface Defaults {
  readonly selection: Selection;
  /** The top-level `contracts`, if that is set. */
  readonly contracts: Scope | undefined;
}

/** What is followed besides the config's selectors, as one build sees it. */
export interface Watching {
  /** By the plugin, and those that it requires. */
  readonly watched: readonly Watched[];
  /** By the operator. */
  readonly added: Watched;
}

/** A filter with its defaults filled in. */
interface Rule {
  readonly kinds: readonly InputKind[];
  /** What the log must hold for it. */
  readonly selection: Selection;
  /** A filter with addresses and contracts takes only what matches both. */
  readonly within?: Selection;
  readonly isDefault: boolean;
  readonly takesWatched: boolean;
}

/** What a filter selects by itself. */
export function selectionOf({ contracts, addresses, wasm }: Filter): Selection {
  return Selection.of(addresses ? { addresses } : { contracts, wasm });
}

function ruleOf(filter: Filter, defaults: Defaults): Rule {
  const { contracts, addresses, wasm, kinds, isOfOption, watched: takesWatched = false } = filter;
  const own = selectionOf(filter);
  const inherited = isOfOption && defaults.contracts && Selection.of({ contracts: defaults.contracts });
  const isDefault = inherited
    ? inherited.keys.join() === own.keys.join() || !contracts
    : !(contracts ?? addresses ?? wasm);
  const within = addresses && (contracts ?? wasm) && Selection.of({ contracts, wasm });
  return { kinds, selection: isDefault ? defaults.selection : own, within, isDefault, takesWatched };
}

/** Which inputs go to one plugin. */
export class Routing {
  /** Without what is watched or added. */
  readonly selection: Selection;
  readonly interests: readonly Interest[];
  /** Its own, and those of the plugins whose rows it subscribes to. A gap in any leaves its tables incomplete. */
  readonly allInterests: readonly Interest[];
  /** What it subscribes to besides events. */
  readonly kinds: readonly InputKind[];
  readonly fingerprint: string;
  private readonly rules: ReadonlyMap<Filter, Rule>;
  private readonly whole: Rule;
  private readonly tables: readonly string[];

  /** `earlier` has the routings of the plugins that it requires. */
  constructor(plugin: HostedPlugin, defaults: Defaults, earlier: ReadonlyMap<string, Routing>) {
    this.rules = new Map(plugin.filters.map((filter) => [filter, ruleOf(filter, defaults)]));
    const rules = [...this.rules.values()];
    this.selection = Selection.union(rules.map(({ selection }) => selection));
    this.whole = {
      kinds: [],
      selection: this.selection,
      isDefault: rules.some(({ isDefault }) => isDefault),
      takesWatched: rules.some(({ takesWatched }) => takesWatched),
    };
    this.interests = interestsOf(rules, [plugin.name, ...plugin.resolved.ancestors.map(({ name }) => name)]);
    this.kinds = this.interests.flatMap(({ kind }) => (kind === 'events' ? [] : kind)).sort();
    this.fingerprint = fingerprintOf(plugin);
    this.tables = plugin.rowSubscriptions.map(({ table }) => table.name);
    const inherited = [...new Set(plugin.rowSubscriptions.map(({ owner }) => owner))].flatMap((owner) =>
      (earlier.get(owner) as Routing).allInterests.map(({ watchedBy, ...interest }) => ({
        ...interest,
        watchedBy: watchedBy.includes(owner) ? [...watchedBy, plugin.name] : watchedBy,
      })),
    );
    this.allInterests = [...this.interests, ...inherited];
  }

  /** Changes with what is subscribed to, and whenever a required plugin is rebuilt. */
  basis(requiredGenerations: readonly number[]): string {
    const scopes = [...this.rules.values()].map(({ selection, within }) =>
      within ? [selection.stored, within.stored] : selection.stored,
    );
    return digest([scopes, requiredGenerations, ...this.tables]);
  }

  /** Whether any of its subscriptions could take this. */
  sees(subject: Subject, watching: Watching): boolean {
    return follows(this.whole, subject, watching);
  }

  takes(filter: Filter, subject: Subject, watching: Watching): boolean {
    return follows(this.rules.get(filter) as Rule, subject, watching);
  }
}

function follows(
  { selection, within, isDefault, takesWatched }: Rule,
  subject: Subject,
  { watched, added }: Watching,
): boolean {
  const isSelected =
    selection.takes(subject) ||
    (isDefault && isWatched(subject, added)) ||
    (takesWatched && watched.some((some) => isWatched(subject, some)));
  return isSelected && (within?.takes(subject) ?? true);
}

/** One for each kind. `watchers` are the plugins whose watches the rules can take. */
function interestsOf(rules: readonly Rule[], watchers: readonly string[]): Interest[] {
  const parts = rules.flatMap(({ kinds, selection, within, isDefault, takesWatched }): Interest[] => {
    const watchedBy = [...(takesWatched ? watchers : []), ...(isDefault ? [OPERATOR] : [])];
    const code = Selection.of({ wasm: [...selection.wasm, ...(within?.wasm ?? [])] });
    return [
      ...kinds.map((kind) => ({ kind, selection, watchedBy })),
      ...(code.isEmpty ? [] : [{ kind: 'code' as const, selection: code, watchedBy: [] }]),
    ];
  });
  return [...groupBy(parts, ({ kind }) => kind)].map(([kind, same]) => ({
    kind,
    selection: Selection.union(same.map(({ selection }) => selection)),
    watchedBy: [...new Set(same.flatMap(({ watchedBy }) => watchedBy))],
  }));
}

export function hasTopics({ topics, type }: Subscription, event: DecodedEvent): boolean {
  if (type !== undefined && type !== event.raw.type) return false;
  for (let position = 0; topics && position < topics.length; position++) {
    const [wanted, actual] = [topics[position], event.topics[position]];
    if (actual === undefined) return false;
    if (wanted === null) continue;
    const text = textOf(actual);
    if (typeof wanted === 'string' ? wanted !== text : text === null || !wanted?.includes(text)) return false;
  }
  return true;
}
