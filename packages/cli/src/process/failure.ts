import { hideSecrets, isHttpError, isStarwakeError, messageOf } from '@starwake/core/internal';
import { printable } from '../terminal/text.js';

/** An error that explains itself needs no stack. Any other is a bug, and whoever fixes it will. */
export function describeFailure(error: unknown): string {
  const isExplained = isStarwakeError(error) || isHttpError(error);
  const stack = error instanceof Error && !isExplained ? error.stack : undefined;
  const code = isExplained ? `\nCode: ${error.code}` : '';
  return `${printable(hideSecrets(stack ?? `Error: ${messageOf(error)}${code}`))}\n`;
}
