export {
  createDatabase,
  type Dialect,
  dialects,
  testDatabase,
  testFolder,
  testHarness,
} from './databases.js';
export { type EventStream, openStream, type StreamMessage } from './event-stream.js';
export { prerequisites } from './prerequisites.js';
export { type Received, type Receiver, startReceiver } from './receiver.js';
export { describeRecorded, recordedLines, recordedPath, recordedSources } from './recorded.js';
export { startRedis, type TestRedis } from './redis.js';
