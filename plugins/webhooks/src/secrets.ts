import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import type { Subscription } from './tables.js';

type StoredSecret = Pick<Subscription, 'secret' | 'encrypted_secret'>;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** The same key, spelled as Standard Webhooks libraries take it. */
export function standardSecret(secret: string): string {
  return `whsec_${Buffer.from(secret).toString('base64')}`;
}

function keyOf(passphrase: string | undefined): Buffer | undefined {
  return passphrase ? scryptSync(passphrase, 'starwake webhook secrets', 32) : undefined;
}

/** Keeps signing secrets encrypted at rest, if it is given a passphrase. The previous one only decrypts. */
export class SecretCipher {
  private readonly key?: Buffer;
  private readonly previousKey?: Buffer;

  constructor(passphrase?: string, previous?: string) {
    this.key = keyOf(passphrase);
    this.previousKey = keyOf(previous);
  }

  /** Bound to the id, so that it is of no use in another row. */
  encrypt(id: string, secret: string): StoredSecret {
    if (!this.key) return { secret, encrypted_secret: null };
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(id));
    const sealed = Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
    return { secret: '', encrypted_secret: sealed.toString('base64') };
  }

  /** Whether it is stored as `encrypt` would store it now. */
  isCurrent({ id, encrypted_secret }: StoredSecret & { id: string }): boolean {
    return encrypted_secret === null ? !this.key : unseal(this.key, id, encrypted_secret) !== undefined;
  }

  /** Undefined if it was encrypted with a key that this process lacks. */
  decrypt({ id, secret, encrypted_secret }: StoredSecret & { id: string }): string | undefined {
    if (encrypted_secret === null) return secret;
    return unseal(this.key, id, encrypted_secret) ?? unseal(this.previousKey, id, encrypted_secret);
  }
}

function unseal(key: Buffer | undefined, id: string, text: string): string | undefined {
  if (!key) return undefined;
  const sealed = Buffer.from(text, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_BYTES))
      .setAAD(Buffer.from(id))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([plain, decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
