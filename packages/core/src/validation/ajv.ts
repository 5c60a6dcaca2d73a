import { Ajv, type Options } from 'ajv';
import { formats } from './formats.js';

/** An ajv that knows the formats and annotations of `Schema`. */
export function createAjv(options: Options = {}): Ajv {
  return new Ajv({
    strictTypes: false,
    strictTuples: false,
    allowUnionTypes: true,
    keywords: ['affectsRows', 'secret', 'clamp', 'aliases', 'example'],
    formats: Object.fromEntries(Object.entries(formats).map(([name, format]) => [name, format.test])),
    ...options,
  });
}
