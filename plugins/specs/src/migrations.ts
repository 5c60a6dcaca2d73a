import type { PluginDefinition } from '@starwake/core';
import { sightings, wasmSpecs } from './tables.js';

export const migrations: PluginDefinition['migrations'] = [
  {
    // A module that was refused for a long name is fetched again, and its contracts' versions are mended.
    name: 'reread-long-names',
    async up(transaction) {
      const refused = transaction(wasmSpecs.name).where('problem', 'like', '%name: %exceeds maximum%');
      const hashes = refused.clone().select('wasm_hash');
      await transaction(sightings.name)
        .whereIn('wasm_hash', hashes)
        .orWhereIn('previous_wasm_hash', hashes)
        .update({ settled: false });
      await refused.delete();
    },
  },
];
