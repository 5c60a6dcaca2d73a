import { messageOf } from '../errors.js';
import { storableText } from '../tables/values.js';
import { hideSecrets } from '../validation/redact.js';

const MAX_LENGTH = 1000;

/** An error's message as it can be stored and shown: short, valid text, and without secrets. */
export function storableMessage(error: unknown): string {
  return storableText(hideSecrets(messageOf(error).slice(0, MAX_LENGTH)));
}
