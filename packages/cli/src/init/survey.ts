import { messageOf, type ResolvedConfig } from '@starwake/core/internal';
import { fetchSpec } from '@starwake/plugin-specs';
import { contractsOf } from '../codegen/gather.js';
import { chainOf, recentEvents } from '../codegen/observe.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf, printable } from '../terminal/text.js';
import { type Suggestion, suggestFor } from './suggest.js';

export interface Finding {
  readonly contract: string;
  readonly suggestions: readonly Suggestion[];
}

/** Looks at each contract and says what it is. A config can be written without this, so a failure is only told. */
export async function survey(config: ResolvedConfig, ledgers: number | undefined): Promise<Finding[]> {
  const log = createLogger('error');
  const contracts = contractsOf(config);
  const chain = chainOf(config, log);
  const tell = (error: unknown): undefined => void print(printable(messageOf(error)));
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
      : ((await recentEvents(config, { contracts, ledgers, log }).catch(tell)) ?? []);

  return contracts.map((contract, at) => {
    const found = interfaces[at];
    const spec = found && 'error' in found ? tell(found.error) : found?.spec;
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
