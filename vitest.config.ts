import { defineConfig } from 'vitest/config';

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
