import { type Chain, isRecord, ledgerKey, type Value, type ValueRecord } from '@starwake/core';
import { Address } from '@stellar/stellar-sdk';
import { asCount } from '../fields.js';
import { effectiveRate } from '../rates.js';
import { instanceValue } from '../reads.js';
import { invoiceReputations, invoices } from '../tables.js';
import { addressParams, type Api } from './api.js';
import { invoiceGroups } from './stats.js';
import { countOf } from './totals.js';

type Tier = Parameters<typeof effectiveRate>[2];

async function bonusTier(chain: Chain, contract: string): Promise<Tier | null> {
  const [instance] = await chain.entries([ledgerKey.instance(contract)]);
  const config = instanceValue(instance, 'Config');
  if (!isRecord(config)) return null;
  const highRepThreshold = asCount(config.high_rep_threshold);
  const bonusBps = asCount(config.bonus_bps);
  const minDiscountRateBps = asCount(config.min_discount_rate_bps);
  if (highRepThreshold === undefined || bonusBps === undefined || minDiscountRateBps === undefined)
    return null;
  return { highRepThreshold, bonusBps, minDiscountRateBps };
}

/** Each part is null if the contract lacks its function or the RPC does not answer. */
async function liveScores(
  chain: Chain,
  contract: string,
  address: string,
): Promise<{ payerScore: number | null; lpScore: number | null; profile: ValueRecord | null }> {
  async function call(name: string): Promise<Value> {
    const result = await chain.call({ contract, function: name, args: [new Address(address).toScVal()] });
    return result?.ok ? result.value : null;
  }
  const [payer, lp, profile] = await Promise.all(['payer_score', 'lp_score', 'get_reputation'].map(call));
  return {
    payerScore: asCount(payer) ?? null,
    lpScore: asCount(lp) ?? null,
    profile: isRecord(profile) ? profile : null,
  };
}

export function addReputationRoute({ get, database, chain, contract }: Api): void {
  get(
    '/reputation/:address',
    {
      summary: "An address's live scores and local counts",
      description: 'Show `live`, which is never cached since scores decay. `local` is for analytics.',
      params: addressParams,
      query: {
        contract,
        baseRate: {
          type: 'integer',
          minimum: 0,
          maximum: 10_000,
          description: 'Gives `effectiveRate`, in bps.',
        },
      },
      cost: 'rpc',
    },
    async ({ params: { address }, query: { contract: contract_id, baseRate } }) => {
      const [live, tier, asPayer, submitted, lastEvent] = await Promise.all([
        liveScores(chain, contract_id, address),
        bonusTier(chain, contract_id),
        invoiceGroups(database, { contract_id, payer: address }),
        database.table(invoices).count({ where: { contract_id, freelancer: address } }),
        database.table(invoiceReputations).get({ contract_id, address }),
      ]);
      const score = live.payerScore ?? asCount(live.profile?.score);
      const canPrice = baseRate !== undefined && score !== undefined && tier !== null;
      return {
        address,
        live: {
          ...live,
          bonusTier: tier,
          effectiveRate: canPrice ? effectiveRate(baseRate, score, tier) : null,
        },
        lastEvent: lastEvent ?? null,
        local: {
          submitted_count: submitted,
          paid_count: countOf(asPayer, 'Paid'),
          default_count: countOf(asPayer, 'Defaulted'),
          total_as_payer: countOf(asPayer),
        },
      };
    },
  );
}
