import { demoCheckmateContract, demoIlnContract } from '@starwake/testing';
import amm from '@starwake/plugin-amm';
import balances from '@starwake/plugin-balances';
import checkmate from '@starwake/plugin-checkmate';
import iln from '@starwake/plugin-iln';
import liquidity from '@starwake/plugin-liquidity';
import nft from '@starwake/plugin-nft';
import pools from '@starwake/plugin-pools';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import state from '@starwake/plugin-state';
import type { ConfiguredPlugin } from '@starwake/core';
import type { Plan, Upgrade } from './plan.js';
import { upgraded } from './upgraded.js';

export type Entry = [name: string, options: object];

const byName = { amm, balances, checkmate, iln, liquidity, nft, pools, sep41, specs, state };

/** The built-in plugins that read the chain, as a config file lists them. */
export function indexingEntries({ wholeLedgers }: Pick<Plan, 'wholeLedgers'>): Entry[] {
  const options: Record<string, object> = {
    checkmate: { contracts: [demoCheckmateContract] },
    iln: { contracts: [demoIlnContract], pollSeconds: 3 },
    state: { entryChanges: wholeLedgers },
  };
  // Without entry changes, balances would be partial for good.
  const names = Object.keys(byName).filter((name) => wholeLedgers || name !== 'balances');
  return names.map((name) => [name, options[name] ?? {}]);
}

/** The other built-in plugins. */
export function servingEntries(receiverUrl: string): Entry[] {
  const target = { url: receiverUrl, secret: 'a secret for the simulation' };
  const subscriptions = [
    { ...target, name: 'transfers', event_name: 'transfer', starting_seq: 0 },
    { ...target, name: 'news', kind: 'notification' },
  ];
  const patience = { retrySeconds: 0.1, timeoutSeconds: 3, maxAttempts: 100 };
  return [
    ['webhooks', { subscriptions, allowPrivateTargets: true, ...patience }],
    ['api-keys', { anonymousLimit: 1_000_000 }],
    ['graphql', {}],
    ['explorer', {}],
  ];
}

/** Indexing entries as a harness takes them. */
export function configured(entries: readonly Entry[], upgrade?: Upgrade): ConfiguredPlugin[] {
  return entries.map(([name, options]) => {
    const { definition } = byName[name as keyof typeof byName];
    return { definition: name === upgrade?.plugin ? upgraded(definition, upgrade) : definition, options };
  });
}
