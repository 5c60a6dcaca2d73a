export { describeRecorded, recordedLines, recordedPath } from '@starwake/testing/vitest';
