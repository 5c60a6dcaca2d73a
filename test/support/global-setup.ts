import { prerequisites } from '../../packages/testing/src/vitest/prerequisites.js';
import { canLimitFiles } from '../simulation/world/file-limit.js';

const missing = [
  !prerequisites.postgres && 'Postgres (set TEST_POSTGRES_URL)',
  !prerequisites.redis && 'Redis (install redis-server)',
  !prerequisites.recordedData && 'recorded mainnet data (set TEST_RECORDED_DATA)',
  !prerequisites.chromium && 'a browser (install Chromium, or set TEST_CHROMIUM)',
  !prerequisites.seaweedfs && 'an S3 server (install SeaweedFS)',
  !prerequisites.duckdb && 'DuckDB (install its command)',
  !canLimitFiles && 'a full disk (install prlimit)',
].filter(Boolean);

/** Says what this machine cannot test: after the results, or as an error if everything is required. */
export default function setUp(): (() => void) | undefined {
  if (missing.length === 0) return;
  if (!['', '0', 'false'].includes(process.env.TEST_REQUIRE_ALL ?? ''))
    throw new Error(`TEST_REQUIRE_ALL is set, and the tests lack ${missing.join(', ')}.`);
  return () => console.log(`Left out the tests that need ${missing.join(', ')}.`);
}
