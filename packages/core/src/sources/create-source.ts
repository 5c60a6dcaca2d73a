import type { ResolvedConfig } from '../config/config.js';
import type { Source } from '../stellar/source.js';
import { CombinedSource } from './combined-source.js';
import type { SourceEnvironment } from './environment.js';
import { FolderStore } from './lake/folder-store.js';
import { HttpFiles, HttpStore } from './lake/http-store.js';
import { LakeSource } from './lake/lake-source.js';
import { withPreset } from './lake/layout.js';
import { CodeFinder } from './ledgers/code-finder.js';
import { DecoderPool } from './ledgers/decoder-pool.js';
import { RpcSource } from './rpc/rpc-source.js';

/** Null when the config names no source. */
export function createSource(
  config: ResolvedConfig['source'],
  environment: SourceEnvironment,
): Source | null {
  const pool = new DecoderPool();
  const code = new CodeFinder(config.rpc.length > 0 ? (environment.transport ?? null) : null);
  const rpc = config.rpc.length > 0 ? new RpcSource(config, environment, pool, code) : null;
  if (!config.lake) return rpc;

  const { passphrase, startLedger } = environment;
  const { location, ...layout } = withPreset(config.lake, passphrase);
  const isRemote = /^https?:\/\//.test(location);
  const hints = (): number[] => [startLedger, rpc?.floor].filter((hint) => typeof hint === 'number');
  const store = isRemote
    ? new HttpStore(new HttpFiles(location, config.timeoutSeconds * 1000, environment), layout, hints)
    : new FolderStore(location);
  // A remote lake may hold years of ledgers, which nobody should start on by accident.
  const startsAt = isRemote ? 'tip' : 'first';
  const lake = new LakeSource(store, pool, code, {
    pageSize: config.pageSize,
    passphrase: () => passphrase ?? rpc?.passphrase,
    startsAt,
  });
  return rpc ? new CombinedSource(lake, rpc, startsAt, environment.log) : lake;
}
