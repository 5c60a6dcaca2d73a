import { readFileSync } from 'node:fs';
import { StarwakeError } from '@starwake/core';
import { createAjv, messageOf } from '@starwake/core/internal';
import { xdr } from '@stellar/stellar-sdk';
import { type RpcEvent, toBase64 } from '../chain/script.js';
import { historyOf, SimulatedChain } from '../chain/simulated-chain.js';
import type { RpcEntry } from '../chain/state.js';
import type { RecordedInputs } from '../chain/history.js';

/** The JSON that `starwake record` writes. All XDR is base64. */
export interface Fixture extends RecordedInputs {
  /** Default: the simulated network's. */
  passphrase?: string;
  /** The first and last ledger. Default: those of the events. */
  from?: number;
  to?: number;
  /** `getEvents` items, in id order. */
  events: RpcEvent[];
  /** `getLedgerEntries` items. */
  entries?: RpcEntry[];
  calls?: ({ contract: string; function: string; args: string[] } & (
    { value: string } | { error: string }
  ))[];
}

function listOf(...required: string[]): object {
  return { type: 'array', items: { type: 'object', required } };
}

const schema = {
  type: 'object',
  required: ['events'],
  properties: {
    passphrase: { type: 'string' },
    from: { type: 'integer' },
    to: { type: 'integer' },
    events: listOf('id', 'ledger', 'ledgerClosedAt', 'contractId', 'txHash', 'value'),
    changes: listOf('ledger', 'closedAt', 'contractId', 'type', 'key', 'entry'),
    transactions: listOf(
      'ledger',
      'closedAt',
      'index',
      'hash',
      'envelope',
      'result',
      'contracts',
      'addresses',
    ),
    runs: listOf('ledger', 'txHash', 'contractId', 'wasm'),
    entries: listOf('key', 'xdr', 'lastModifiedLedgerSeq'),
    calls: listOf('contract', 'function', 'args'),
  },
};

/** A chain that holds a fixture's inputs and answers its reads. */
export function loadFixture(file: string | URL): SimulatedChain {
  try {
    const fixture: unknown = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    const ajv = createAjv();
    if (!ajv.validate(schema, fixture)) throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'fixture' }));
    return chainOf(fixture as Fixture);
  } catch (cause) {
    const message = `Cannot load the fixture ${String(file)}: ${messageOf(cause)}. Give a JSON file in UTF-8, as "starwake record" writes it.`;
    throw new StarwakeError('invalid_fixture', message, { cause });
  }
}

function chainOf(fixture: Fixture): SimulatedChain {
  const { passphrase, from, to = 0, events, entries = [], calls = [], changes, transactions, runs } = fixture;
  const chain = new SimulatedChain({ passphrase, firstLedger: from, retention: 2 ** 31 - 1 });
  chain.loadEvents(events);
  chain.advanceTo(Math.max(to, chain.latestLedger));
  chain.loadEntries(entries);
  if (changes ?? transactions ?? runs)
    historyOf(chain).recorded = {
      to: chain.latestLedger,
      changes,
      transactions: transactions ?? (runs && []),
      runs,
    };
  const answers = new Map(calls.map((call) => [[call.contract, call.function, ...call.args].join(), call]));
  for (const { contract, function: name } of calls) {
    chain.stubCall(contract, name, (args) => {
      const call = answers.get([contract, name, ...args.map(toBase64)].join());
      if (!call)
        return { fails: `The fixture has no call of ${name} with these arguments. Record it again.` };
      return 'value' in call ? xdr.ScVal.fromXdr(call.value, 'base64') : { fails: call.error };
    });
  }
  return chain;
}
