import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const recordedData = fileURLToPath(new URL('../shared/data', import.meta.url));
if (existsSync(recordedData)) process.env.TEST_RECORDED_DATA ??= recordedData;

export default defineConfig({
  test: {
    include: ['{packages,plugins}/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    maxWorkers: '100%',
    // Many tests start real processes, so these limits only catch hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // Other packages are tested as built, the way users load them.
    server: { deps: { external: [/\/dist\//] } },
  },
});
