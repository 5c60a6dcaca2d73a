import { type Database, HttpError, type Routes, type Row, schemas } from '@starwake/core';
import { diffInterfaces } from '../spec/diff.js';
import { specs, versions } from '../tables.js';

export const params = { id: schemas.contract } as const;
const version = { type: 'integer', minimum: 1, maximum: 2 ** 31 - 1 } as const;

async function newestVersion(
  database: Database,
  contract_id: string,
): Promise<Row<typeof versions> | undefined> {
  return (await database.table(versions).list({ where: { contract_id }, order: ['-version'], limit: 1 }))
    .data[0];
}

function noInterface(code: string, problem?: string | null): HttpError {
  const reason = problem ?? 'It is out of scope, or its Wasm has not been read from an RPC yet.';
  return new HttpError(404, code, `no interface is known for this contract. ${reason}`);
}

export async function latestSpec(
  database: Database,
  contract_id: string,
  code = 'spec_unavailable',
): Promise<Row<typeof specs>> {
  const row = await database.table(specs).get({ contract_id });
  if (row) return row;
  throw noInterface(code, (await newestVersion(database, contract_id))?.problem);
}

export function addInterfaceRoutes(routes: Routes, database: Database): void {
  async function versionOf(contract_id: string, number: number): Promise<Row<typeof versions>> {
    const row = await database.table(versions).get({ contract_id, version: number });
    if (!row)
      throw new HttpError(
        404,
        'not_found',
        `this contract has no version ${number}; see its interface/history`,
      );
    return row;
  }

  routes.get(
    '/contracts/:id/interface',
    { summary: "A contract's interface: the latest, or one version", params, query: { version } },
    async ({ params: { id: contract_id }, query }) => {
      if (query.version === undefined) {
        const { has_events, updated_at, ...row } = await latestSpec(database, contract_id, 'not_found');
        return {
          contract_id,
          version: row.version,
          wasm_hash: row.wasm_hash,
          has_events,
          fetched_at: updated_at,
          interface: row.interface,
        };
      }
      const { wasm_hash, observed_at, problem, ...row } = await versionOf(contract_id, query.version);
      return { contract_id, version: row.version, wasm_hash, observed_at, problem, interface: row.interface };
    },
  );

  routes.get(
    '/contracts/:id/interface/history',
    {
      summary: "A contract's versions and what each changed, newest first",
      params,
      query: { limit: { type: 'integer', minimum: 1, maximum: 200, default: 50, clamp: true } },
    },
    async ({ params: { id: contract_id }, query: { limit } }) => {
      const { data } = await database
        .table(versions)
        .list({ where: { contract_id }, order: ['-version'], limit });
      if (data.length === 0) throw noInterface('not_found');
      return {
        contract_id,
        count: data.length,
        versions: data.map(
          ({ version, wasm_hash, previous_wasm_hash, diff, breaking, observed_at, event_id }) => ({
            ...{ version, wasm_hash, previous_wasm_hash, diff, breaking, observed_at, event_id },
          }),
        ),
      };
    },
  );

  routes.get(
    '/contracts/:id/interface/diff',
    {
      summary: 'What changed between two versions',
      description: '`to` defaults to the latest version, and `from` to the one before `to`.',
      params,
      query: { from: version, to: version },
    },
    async ({ params: { id: contract_id }, query }) => {
      const to = query.to ?? (await newestVersion(database, contract_id))?.version;
      if (to === undefined) throw noInterface('not_found');
      const from = query.from ?? to - 1;
      if (from < 1)
        throw new HttpError(400, 'bad_request', 'version 1 has no earlier version to compare with');
      if (from === to) throw new HttpError(400, 'bad_request', 'from and to must be different versions');
      const rows = [await versionOf(contract_id, from), await versionOf(contract_id, to)];
      const [before = null, after = null] = rows.map((row) => (row.problem === null ? row.interface : null));
      return { contract_id, from, to, diff: diffInterfaces(before, after) };
    },
  );

  routes.get(
    '/contracts/:id/functions',
    { summary: "A contract's functions", params },
    async ({ params: { id: contract_id } }) => {
      const { functions } = (await latestSpec(database, contract_id)).interface;
      return {
        contract_id,
        functions: functions.map(({ name, inputs, outputs }) => ({ name, inputs, outputs })),
      };
    },
  );
}
