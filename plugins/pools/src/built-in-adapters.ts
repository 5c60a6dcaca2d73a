import type { Adapter } from './adapter.js';
import { aquarius } from './adapters/aquarius.js';
import { comet } from './adapters/comet.js';
import { phoenix } from './adapters/phoenix.js';
import { soroswap } from './adapters/soroswap.js';
import { sushi } from './adapters/sushi.js';

export const builtInAdapters: readonly Adapter[] = [soroswap, aquarius, phoenix, comet, sushi];
