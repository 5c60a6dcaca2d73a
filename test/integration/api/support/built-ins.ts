import { readdirSync } from 'node:fs';
import type { ConfiguredPlugin, Plugin } from '@starwake/core';
import type { SimulatedChain } from '@starwake/testing';

const unlimited = 1_000_000;
const optionsOf: Record<string, object> = {
  'api-keys': { anonymousLimit: unlimited, bulkLimit: unlimited, rpcLimit: unlimited },
};

/** Every plugin under `plugins/`. One that must be told its contracts gets all of the chain's. */
export async function builtInPlugins(chain: SimulatedChain): Promise<ConfiguredPlugin[]> {
  const contracts = [...new Set(chain.events().map(({ contractId }) => contractId))];
  const plugins: ConfiguredPlugin[] = [];
  for (const name of readdirSync(new URL('../../../../plugins', import.meta.url))) {
    const plugin: Plugin<object> | undefined = (await import(`@starwake/plugin-${name}`)).default;
    const needsContracts = plugin?.definition.options?.required?.includes('contracts');
    if (plugin) plugins.push(plugin({ ...(needsContracts && { contracts }), ...optionsOf[name] }));
  }
  return plugins;
}
