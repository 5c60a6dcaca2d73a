// Names are added when a call is read, since `specs` may learn an interface long after the call was stored.

import type { Database, Json } from '@starwake/core';
import type { CallRow } from './tables.js';

/** What is read of a row of `contract_spec_versions`. */
interface Version {
  readonly contract_id: string;
  readonly event_id: string | null;
  readonly observed_at: Date;
  readonly interface: {
    readonly functions: readonly { name: string; inputs: readonly { name: string }[] }[];
  };
}

export type NamedCall = CallRow & { named_args: Record<string, Json> | null };

const TRANSACTION_DIGITS = 19;

/** The call that upgrades a contract still runs the old code. */
function versionAt(versions: readonly Version[], call: CallRow): Version | undefined {
  const hasTakenOver = ({ event_id, observed_at }: Version): boolean =>
    event_id ? event_id < call.call_id.slice(0, TRANSACTION_DIGITS) : observed_at <= call.ledger_closed_at;
  const own = versions.filter(({ contract_id }) => contract_id === call.contract_id);
  return own.findLast(hasTakenOver) ?? own[0];
}

function nameArguments(call: CallRow, version: Version | undefined): NamedCall['named_args'] {
  const inputs = version?.interface.functions.find(({ name }) => name === call.function)?.inputs;
  // A trace spreads a lone Vec, and shows a lone Void as nothing.
  const isLone = call.depth > 0 && inputs?.length === 1 && call.args.length !== 1;
  const args = isLone ? [call.args.length > 0 ? call.args : null] : call.args;
  return inputs?.length === args.length
    ? Object.fromEntries(inputs.map(({ name }, position) => [name, args[position] ?? null]))
    : null;
}

/** `named_args` is null where `specs` is not enabled, or knows no such function. */
export async function withNames(database: Database, calls: readonly CallRow[]): Promise<NamedCall[]> {
  // The config may have given the table a prefix.
  const table = database.publicTables.find(
    (found) => found.plugin === 'specs' && found.table.name.endsWith('contract_spec_versions'),
  )?.table;
  const where = { contract_id: { in: [...new Set(calls.map(({ contract_id }) => contract_id))] } };
  const versions: Version[] = [];
  for await (const row of table ? database.table(table).scan({ where }) : [])
    versions.push(row as unknown as Version);
  return calls.map((call) => ({ ...call, named_args: nameArguments(call, versionAt(versions, call)) }));
}
