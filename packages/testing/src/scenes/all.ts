import type { Scene } from '../demo/scene.js';
import { amm } from './amm.js';
import { checkmate } from './checkmate.js';
import { iln } from './iln.js';
import { nft } from './nft.js';
import { tokens } from './tokens.js';
import { vault } from './vault.js';

/** The demo network's scenes, one to a line, in the order in which they play within a ledger. */
// prettier-ignore
export const scenes: readonly Scene[] = [
  tokens,
  amm,
  nft,
  checkmate,
  iln,
  vault,
];
