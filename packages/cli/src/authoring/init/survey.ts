import { toValue } from '@starwake/core';
import { messageOf, type ResolvedConfig } from '@starwake/core/internal';
import { type ContractSpec, fetchSpec } from '@starwake/plugin-specs';
import { createLogger } from '../../process/logger.js';
import { print } from '../../terminal/status-line.js';
import { countOf, printable } from '../../terminal/text.js';
import { chainOf, contractsOf, recentEvents } from '../codegen/gather.js';
import type { ObservedEvent } from '../codegen/infer.js';

interface Traits {
  has(...functions: string[]): boolean;
  /** Whether a recent event has one of these first topics, and passes the test. */
  emits(names: readonly string[], test?: (event: ObservedEvent) => boolean): boolean;
}

export interface Suggestion {
  readonly plugin: string;
  readonly reason: string;
  /** The plugin is for one protocol, and must be told its contracts. */
  readonly needsContracts?: boolean;
  fits(traits: Traits): boolean;
}

function hasKey({ data }: ObservedEvent, name: string): boolean {
  return data.type === 'scvMap' && (data.map ?? []).some(({ key }) => toValue(key) === name);
}

function isPool({ has, emits }: Traits): boolean {
  return (
    has('swap', 'get_reserves') ||
    has('swap', 'slot0') ||
    has('swap', 'provide_liquidity') ||
    has('swap_exact_amount_in', 'join_pool') ||
    has('swap_chained') ||
    has('create_pair') ||
    emits([
      'SoroswapPair',
      'SoroswapRouter',
      'SoroswapFactory',
      'POOL',
      'provide_liquidity',
      'deposit_liquidity',
      'pool_created',
    ]) ||
    emits(['trade'], ({ topics }) => topics.length === 4) ||
    emits(['swap'], (event) => hasKey(event, 'sqrt_price_x96') || hasKey(event, 'offer_amount'))
  );
}

const MOVES = ['transfer', 'mint', 'burn'];

export const suggestions: readonly Suggestion[] = [
  {
    plugin: 'sep41',
    reason: 'a token: transfers, allowances and metadata',
    fits: ({ has, emits }) =>
      has('transfer', 'balance', 'decimals') ||
      emits(
        MOVES,
        (event) => event.topics.length > 1 && (event.data.type === 'scvI128' || hasKey(event, 'amount')),
      ),
  },
  {
    plugin: 'nft',
    reason: 'an NFT collection: its events and owners',
    fits: ({ has, emits }) =>
      has('owner_of') || emits(MOVES, (event) => event.data.type === 'scvU32' || hasKey(event, 'token_id')),
  },
  { plugin: 'amm', reason: 'an AMM: swaps and price candles', fits: isPool },
  { plugin: 'liquidity', reason: 'an AMM: deposits and withdrawals', fits: isPool },
  {
    plugin: 'iln',
    reason: 'the Invoice Liquidity Network: invoices',
    needsContracts: true,
    fits: ({ has, emits }) =>
      has('submit_invoice', 'fund_invoice') || (emits(['submitted']) && emits(['funded'])),
  },
  {
    plugin: 'checkmate',
    reason: 'a Checkmate escrow: matches',
    needsContracts: true,
    fits: ({ has, emits }) =>
      has('create_match', 'get_match') ||
      emits(['match'], ({ topics: [, kind] }) => kind !== undefined && toValue(kind) === 'created'),
  },
];

/** The built-in plugins that a contract looks made for. */
function suggestFor(spec: ContractSpec | undefined, events: readonly ObservedEvent[]): Suggestion[] {
  const functions = new Set(spec?.functions.map(({ name }) => name));
  const traits: Traits = {
    has: (...names) => names.every((name) => functions.has(name)),
    emits: (names, test = () => true) =>
      events.some(
        (event) => event.topics[0] && names.includes(toValue(event.topics[0]) as string) && test(event),
      ),
  };
  return suggestions.filter(({ fits }) => fits(traits));
}

export interface Finding {
  readonly contract: string;
  readonly suggestions: readonly Suggestion[];
}

/** Looks at each contract and says what it is. A config can be written without this, so a failure is only printed. */
export async function survey(config: ResolvedConfig, ledgers: number | undefined): Promise<Finding[]> {
  const log = createLogger('error');
  const contracts = contractsOf(config);
  const chain = chainOf(config, log);
  const report = (error: unknown): undefined => void print(printable(messageOf(error)));
  const interfaces = await Promise.all(
    contracts.map(
      async (contract) => chain && fetchSpec(chain, contract).catch((error: unknown) => ({ error })),
    ),
  );
  // A source would go on retrying an RPC that is down.
  const isDown = interfaces.some(
    (found) => found && 'error' in found && (found.error as { code?: string }).code === 'rpc_unavailable',
  );
  const events =
    contracts.length === 0 || isDown
      ? []
      : ((await recentEvents(config, { contracts, ledgers, log }).catch(report)) ?? []);

  return contracts.map((contract, at) => {
    const found = interfaces[at];
    const spec = found && 'error' in found ? report(found.error) : found?.spec;
    const own = events.filter(({ contractId }) => contractId === contract);
    const suggestions = suggestFor(spec, own);
    print(
      `${contract}: ${spec ? countOf(spec.functions.length, 'function') : 'no interface read'}, ${countOf(own.length, 'recent event')}`,
    );
    for (const { plugin, reason } of suggestions) print(`  ${plugin} fits ${reason}`);
    if (suggestions.length === 0 && (spec || own.length > 0))
      print(
        `  No built-in plugin fits. For tables of its own: starwake create-plugin <name> --contract ${contract}`,
      );
    return { contract, suggestions };
  });
}
