import { StarwakeError } from '../base/errors.js';
import { type Followed, OPERATOR } from '../db/core-tables.js';
import type { Transaction } from '../db/store.js';
import type { Host } from '../host/host.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { Interest } from '../log/needs.js';
import { loadSelection } from '../log/stored-selections.js';
import { Selection } from '../stellar/selectors.js';
import { digest } from './fingerprint.js';
import { type Defaults, Routing, selectionOf } from './routing.js';

/** What a config follows, without what is watched or added. */
export class Following {
  /** Of events. */
  readonly selection: Selection;
  readonly interests: readonly Interest[];
  private readonly routings = new Map<string, Routing>();

  constructor(
    private readonly host: Host,
    private readonly defaults: Defaults = defaultsOf(host),
  ) {
    for (const plugin of host.plugins)
      this.routings.set(plugin.name, new Routing(plugin, defaults, this.routings));
    const own = [...this.routings.values()].flatMap(({ interests }) => interests);
    this.selection = Selection.union([
      defaults.selection,
      ...own.flatMap(({ kind, selection }) => (kind === 'events' ? selection : [])),
    ]);
    this.interests = [
      {
        kind: 'events',
        selection: this.selection,
        watchedBy: [...host.plugins.map(({ name }) => name), OPERATOR],
      },
      ...own.filter(({ kind }) => kind !== 'events'),
    ];
  }

  /** For work without a source. Where the config selects nothing, it keeps to the last ingester's choice. */
  static async resume(host: Host, stored: Followed | null, transaction?: Transaction): Promise<Following> {
    if (!stored || hasSelectors(host)) return new Following(host);
    const selection = await loadSelection(host.store, stored.defaultScope, transaction);
    return new Following(host, { selection, contracts: stored.contracts });
  }

  routingOf(plugin: HostedPlugin): Routing {
    return this.routings.get(plugin.name) as Routing;
  }

  /** Equal for processes that would store the same log and tables. */
  get deploymentId(): string {
    const plugins = [...this.routings]
      .map(([name, routing]) => [name, routing.fingerprint, routing.basis([])].join())
      .sort();
    return digest([this.selection.stored, plugins]);
  }

  get stored(): Followed {
    const { plugins } = this.host;
    return {
      scope: this.selection.stored,
      defaultScope: this.defaults.selection.stored,
      contracts: this.defaults.contracts,
      inputs: this.interests.slice(1).map(({ selection, ...rest }) => ({ ...rest, scope: selection.stored })),
      plugins: plugins.map(({ name }) => name),
      fingerprints: Object.fromEntries(
        plugins.map((plugin) => [plugin.name, this.routingOf(plugin).fingerprint]),
      ),
    };
  }
}

function hasSelectors({ config }: Host): boolean {
  return (config.contracts ?? config.addresses ?? config.wasm) !== undefined;
}

/** The config's selectors, or else those that the plugins name. */
function defaultsOf(host: Host): Defaults {
  const { config, plugins } = host;
  const selection = hasSelectors(host)
    ? Selection.of(config)
    : Selection.union(plugins.flatMap(({ filters }) => filters.map(selectionOf)));
  return { selection, contracts: config.contracts };
}

/** An empty list of addresses counts, since they can be added or watched later. */
export function requireScope(host: Host): Selection {
  const { selection } = new Following(host);
  const awaitsAddresses = [host.config, ...host.plugins.flatMap(({ filters }) => filters)].some(
    ({ addresses }) => addresses,
  );
  if (!selection.isEmpty || awaitsAddresses) return selection;
  const message = `No contract is named, so there is nothing to index. Pass --contract C… or --address G…, set CONTRACT_IDS, or list "contracts" in the config. "all" takes the whole network, about 10 million events a day on mainnet.`;
  throw new StarwakeError('no_contracts', message);
}
