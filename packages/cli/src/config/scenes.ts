import { scene as checkmate } from '@starwake/plugin-checkmate/scene';
import { scene as iln } from '@starwake/plugin-iln/scene';
import type { Scene } from '@starwake/testing';

/** What built-in plugins add to the simulated network. This file loads the test kit, so import it on demand. */
export const scenes: readonly Scene[] = [checkmate, iln];
