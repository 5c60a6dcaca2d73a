import { describeFailure } from './failure.js';

// Node would print every property of the error, and an HTTP client's errors hold its URL and headers.
process.on('uncaughtException', (error) => {
  process.stderr.write(describeFailure(error));
  process.exit(1);
});
