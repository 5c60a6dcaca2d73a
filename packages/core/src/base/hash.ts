import { createHash } from 'node:crypto';

/** 132 bits of SHA-256, as 22 characters. These are stored, so the recipe must not change. */
export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
