import type { ConfiguredPlugin, ContractEvent, SetupContext } from '@starwake/core';

const MAX_SAMPLES = 40;
const ignore = (): void => undefined;

/** A check must send nothing anywhere. What a poll finds depends on when it runs, so most runs have none. */
export function quieted({ definition, options }: ConfiguredPlugin, polls: boolean): ConfiguredPlugin {
  const setup = (context: SetupContext): void =>
    definition.setup({ ...context, sink: ignore, poll: polls ? context.poll : ignore });
  return { definition: { ...definition, setup }, options };
}

/** Stands between a plugin and its host, to see what reaches its handlers and to cut a commit short. */
export class Probe {
  /** Ids of events, and ledgers with keys of entry changes. */
  readonly handled = new Set<string>();
  readonly ledgers = new Set<number>();
  /** One event of each shape. */
  readonly samples = new Map<string, ContractEvent>();
  /** While set, the plugin's handlers run and their writes are lost. */
  isCrashing = false;

  around({ definition, options }: ConfiguredPlugin): ConfiguredPlugin {
    const setup = (context: SetupContext): void => {
      context.hooks.beforeCommit.tap('check', () => {
        if (this.isCrashing) throw new Error('the crash that the check stages');
      });
      return definition.setup({
        ...context,
        subscribe: (subscription, handler) =>
          context.subscribe(subscription, (event, handling) => {
            this.see(event.id, event.ledger);
            this.sample(event, subscription.topics);
            return handler(event, handling);
          }),
        subscribeToEntries: (subscription, handler) =>
          context.subscribeToEntries(subscription, (change, handling) => {
            this.see(`${change.ledger} ${change.raw.key}`, change.ledger);
            return handler(change, handling);
          }),
      });
    };
    return { definition: { ...definition, setup }, options };
  }

  private see(id: string, ledger: number): void {
    this.handled.add(id);
    this.ledgers.add(ledger);
  }

  private sample(event: ContractEvent, matched: readonly (string | null)[] = []): void {
    const names = event.scTopics.slice(0, 2).map(({ type }, at) => type === 'scvSymbol' && event.topics[at]);
    const shape = [matched, event.name, names, event.topics.length, event.scValue.type].join();
    if (this.samples.size < MAX_SAMPLES && !this.samples.has(shape)) this.samples.set(shape, event);
  }
}
