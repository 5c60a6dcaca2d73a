import {
  definePlugin,
  eachWithBackoff,
  eventFields,
  type HandlerContext,
  inRounds,
  shape,
  typed,
} from '@starwake/core';
import { decoders } from './actions.js';
import { addRoutes } from './routes.js';
import { applyEntry, applySeed, readSeed, type Seed } from './storage.js';
import { pools, tables } from './tables.js';

type Versions = Readonly<Record<string, 1 | 2>>;

const versions = (description: string, mainnet: Versions) => ({
  ...typed<Versions>({ type: 'object', additionalProperties: { enum: [1, 2] }, description }),
  default: mainnet,
});

export default definePlugin({
  name: 'blend',
  version: 2,
  description: 'Reserves, rates, positions and actions of Blend lending pools.',
  core: '^0.1.0',
  options: {
    type: 'object',
    properties: {
      factories: versions('The version of each factory, whose new pools are followed.', {
        CCZD6ESMOGMPWH2KRO4O7RGTAPGTUPFWFQBELQSS7ZUK63V3TZWETGAG: 1,
        CDSYOAVXFY7SM5S64IZPPPYB4GVGGLMQVFREPSQQEZVIWXX5R23G4QSU: 2,
      }),
      pools: versions('The version of each pool that may be older than the log.', {
        CDVQVKOY2YSXS2IC7KN6MNASSHPAO7UN2UR2ON4OI2SKMFJNVAMDX6DP: 1,
        CBP7NO6F7FRDHSOFQBT2L2UWYIZ2PU76JKVRYAQTG3KZSQLYAOKIF2WB: 1,
        CAJJZSGMMM3PD7N33TAPHGBUGTB43OC73HVIK2L2G6BNGGGYOSSYBXBD: 2,
        CCCCIQSDILITHMM7PBSLVDT5MISSY7R26MNZXCX4H7J5JQ5FPIYOGYFS: 2,
      }),
    },
  },
  tables,
  setup(context) {
    const { options, subscribe, subscribeToEntries, poll, database } = context;
    const ofPools = { contracts: Object.keys(options.pools), watched: true };

    /** An event's shape does not tell a pool's version, and the backstop's look the same. So only known pools count. */
    async function versionOf(
      contract_id: string,
      { db }: HandlerContext<typeof tables>,
    ): Promise<number | undefined> {
      const [stored, version] = [await db.pools.get({ contract_id }), options.pools[contract_id]];
      if (!stored && version) db.pools.insert({ contract_id, version });
      return stored?.version ?? version;
    }

    subscribe(
      { contracts: Object.keys(options.factories), topics: ['deploy'] },
      async (event, { db, watch }) => {
        const [contract_id, version] = [shape.contract(event.scValue), options.factories[event.contractId]];
        if (!contract_id || !version) return;
        const stored = await db.pools.get({ contract_id });
        db.pools.upsert({ ...stored, contract_id, version, created_ledger: event.ledger, seeded: true });
        watch(contract_id);
      },
    );

    const names = Object.values(decoders).flatMap(Object.keys);
    subscribe({ ...ofPools, topics: [names] }, async (event, handler) => {
      const action = decoders[(await versionOf(event.contractId, handler)) ?? 0]?.[event.name ?? '']?.(event);
      if (action) handler.db.actions.insert({ ...eventFields(event), ...action });
    });

    subscribeToEntries({ ...ofPools, types: ['contractData'] }, async (change, handler) => {
      if (await versionOf(change.contractId, handler)) await applyEntry(change, handler.db);
    });

    poll<Seed>({
      name: 'seed',
      everySeconds: 10,
      read: inRounds(database, pools, { where: { seeded: false } }, eachWithBackoff(readSeed)),
      apply: (seed, { db }) => applySeed(seed, db),
    });

    addRoutes(context, ofPools.contracts);
  },
});
