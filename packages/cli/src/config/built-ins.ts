import type { BuiltInPlugins } from '@starwake/core/internal';

export const builtIns: BuiltInPlugins = {
  names: [
    'amm',
    'api-keys',
    'balances',
    'checkmate',
    'deposits',
    'explorer',
    'graphql',
    'iln',
    'liquidity',
    'mcp',
    'nft',
    'pools',
    'sep41',
    'specs',
    'state',
    'transactions',
    'webhooks',
  ],
  from: import.meta.url,
};
