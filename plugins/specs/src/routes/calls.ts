import { createHash } from 'node:crypto';
import {
  type CallResult,
  type Chain,
  type Database,
  HttpError,
  type Json,
  type Routes,
  shape,
} from '@starwake/core';
import { StrKey, type xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';
import type { SpecStore } from '../spec-store.js';
import { resultName } from '../spec/diff.js';
import { typeName } from '../spec/interface.js';
import { matchEvent } from '../spec/match-event.js';
import type { ContractSpec } from '../spec/model.js';
import { plain, readValue } from '../spec/read-value.js';
import { writeArguments } from '../spec/write-value.js';
import { latestSpec, params } from './interfaces.js';

const body = {
  type: 'object',
  properties: {
    function: { type: 'string', maxLength: 64 },
    args: { description: 'An object by parameter name, or an array by position.' },
    source_account: { type: 'string', format: 'account' },
  },
  required: ['function'],
  additionalProperties: false,
} as const;

interface Services {
  readonly database: Database;
  readonly chain: Chain;
  readonly specStore: SpecStore;
  readonly options: { readonly callCacheSeconds: number; readonly callCacheEntries: number };
}

interface Simulation {
  readonly spec: ContractSpec;
  readonly outcome: CallResult & { ok: true };
  readonly answer: Record<string, Json>;
}

const MAX_ERROR_NAMES = 5;

/** Names the contract's own error, which the host gives only as a number. */
function failureOf({ errors }: ContractSpec, message: string): HttpError {
  const code = Number(/Error\(Contract, #(\d+)\)/.exec(message)?.[1]);
  const names = errors
    .flatMap(({ name, cases }) => {
      const [label] = cases.find(([, value]) => value === code) ?? [];
      return label === undefined ? [] : `${name}::${label}`;
    })
    .slice(0, MAX_ERROR_NAMES);
  const note = names.length > 0 ? ` (this contract calls #${code} ${names.join(' or ')})` : '';
  return new HttpError(400, 'simulation_failed', `simulation failed${note}: ${message}`);
}

function describeEvents({ spec, outcome }: Simulation, called: string): Json[] {
  return outcome.events.flatMap(({ event, inSuccessfulContractCall }) => {
    const type = event.type.name;
    if (type === 'diagnostic' || !inSuccessfulContractCall) return [];
    const contract_id = event.contractId && StrKey.encodeContract(event.contractId.value);
    const { topics, data } = event.body.value;
    const match = contract_id === called && type === 'contract' ? matchEvent(spec, topics, data) : null;
    return {
      contract_id,
      type,
      event: shape.text(topics[0]) ?? null,
      topics: topics.map(plain),
      data: plain(data),
      enriched: match?.enriched ?? null,
    };
  });
}

export function addCallRoutes(routes: Routes, { database, chain, specStore, options }: Services): void {
  const { callCacheSeconds, callCacheEntries } = options;
  const isCached = callCacheSeconds > 0 && callCacheEntries > 0;
  const cache = isCached
    ? new LRUCache<string, object>({ max: callCacheEntries, ttl: callCacheSeconds * 1000 })
    : undefined;

  async function simulate(
    contract: string,
    call: { function: string; args?: unknown; source_account?: string },
  ): Promise<Simulation> {
    const { wasm_hash } = await latestSpec(database, contract);
    const spec = (await specStore.stored([wasm_hash])).get(wasm_hash)?.spec as ContractSpec;
    const declared = spec.functions.find(({ name }) => name === call.function);
    if (!declared)
      throw new HttpError(
        400,
        'bad_request',
        `this contract has no function ${call.function}; see /contracts/${contract}/functions`,
      );

    const args: xdr.ScVal[] = writeArguments(spec, declared.inputs, call.args);
    const outcome = await chain.call({
      contract,
      function: declared.name,
      args,
      source: call.source_account,
    });
    if (!outcome)
      throw new HttpError(
        503,
        'rpc_unavailable',
        'no RPC is configured, or it did not answer; try again later',
      );
    if (!outcome.ok) throw failureOf(spec, outcome.error);

    const [output = { kind: 'void' }] = declared.outputs;
    const result = {
      type: resultName(declared.outputs.map(typeName)),
      value: readValue(spec, output, outcome.scValue),
    };
    return {
      spec,
      outcome,
      answer: { contract_id: contract, function: declared.name, result, simulated_at_ledger: outcome.ledger },
    };
  }

  routes.post(
    '/contracts/:id/call',
    { summary: 'Call a function without submitting anything', params, body, cost: 'rpc' },
    async ({ params: { id }, body: call }) => {
      const key = createHash('sha256')
        .update(JSON.stringify([id, call.function, call.args, call.source_account]))
        .digest('hex');
      const cached = cache?.get(key);
      if (cached) return cached;
      const { answer } = await simulate(id, call);
      cache?.set(key, answer);
      return answer;
    },
  );

  routes.post(
    '/contracts/:id/simulate',
    { summary: 'Preview a call, with its events and fee', params, body, cost: 'rpc' },
    async ({ params: { id }, body: call }) => {
      const simulation = await simulate(id, call);
      return {
        ...simulation.answer,
        min_resource_fee: simulation.outcome.minResourceFee,
        events: describeEvents(simulation, id),
      };
    },
  );
}
