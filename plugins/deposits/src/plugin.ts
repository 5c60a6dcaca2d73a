import { assetOf, definePlugin, eventFields, schemas, tokenMetadata } from '@starwake/core';
import { decodeMovement } from '@starwake/plugin-sep41';
import { deposits as table } from './tables.js';

/** `12500000n` with 7 decimals is `1.25`. */
function inWholeUnits(amount: bigint, decimals: number): string {
  const digits = amount.toString().padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
}

export const deposits = definePlugin({
  name: 'deposits',
  version: 1,
  description: 'A row and a notification for each payment that a followed address receives.',
  options: {
    type: 'object',
    properties: {
      tokens: {
        description:
          'The tokens to accept besides classic assets, since any contract can claim to have paid.',
        type: 'array',
        default: [],
        items: {
          type: 'object',
          properties: {
            contract: schemas.contract,
            symbol: { type: 'string', maxLength: 32 },
            decimals: { type: 'integer', minimum: 0, maximum: 38 },
          },
          required: ['contract', 'symbol', 'decimals'],
        },
      },
    },
  },
  tables: { deposits: table },
  setup({ options, subscribe, network }) {
    const listed = new Map(options.tokens.map((token) => [token.contract, token]));

    subscribe({ type: 'contract', topics: [['transfer', 'mint']], transaction: true }, (event, context) => {
      const movement = decodeMovement(event);
      if (!movement?.to_addr || movement.amount <= 0n || movement.from_addr === movement.to_addr) return;
      if (!context.follows(movement.to_addr)) return;
      const asset = assetOf(event, network().passphrase);
      const token = asset
        ? { symbol: asset.code, decimals: tokenMetadata.ofAsset(asset).decimals as number }
        : listed.get(event.contractId);
      if (!token) return;

      const deposit = {
        ...eventFields(event),
        to_addr: movement.to_addr,
        to_muxed_id: movement.to_muxed_id,
        from_addr: movement.from_addr ?? asset?.issuer ?? null,
        amount: movement.amount,
        decimals: token.decimals,
        symbol: token.symbol,
        asset: asset && asset.toString(),
        memo_type: event.transaction?.memoType ?? null,
        memo: event.transaction?.memo ?? null,
      };
      context.db.deposits.insert(deposit);
      const display_amount = inWholeUnits(deposit.amount, deposit.decimals);
      context.notify('received', { ...deposit, display_amount }, event.contractId);
    });
  },
});
