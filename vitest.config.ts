import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const recordedData = fileURLToPath(new URL('../shared/data', import.meta.url));
if (existsSync(recordedData)) process.env.TEST_RECORDED_DATA ??= recordedData;

const filesEnding = (ending: string) => [
  `{packages,plugins,examples}/*/src/**/*${ending}`,
  `test/**/*${ending}`,
];

/** Starts the tests that spawn processes first, so that the run does not end with one of them alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) =>
      ['/test/e2e/', '/test/simulation/'].findIndex((folder) => moduleId.includes(folder));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

const common = {
  // Loading the Stellar SDK and the core takes two seconds, so a worker does it once for all of its files.
  isolate: false,
  // Many tests start real processes, so these limits only catch hangs.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000 } },
  // Other packages are tested as built, the way users load them.
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // Tests often wait, so one more worker than cores pays. More than four can use up Postgres's connections.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          ...common,
          name: 'quick',
          include: filesEnding('.test.ts'),
          exclude: ['**/node_modules', '**/*.slow.test.ts'],
        },
      },
      { test: { ...common, name: 'slow', include: filesEnding('.slow.test.ts') } },
    ],
  },
});
