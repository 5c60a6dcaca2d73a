export {
  decodeApproval,
  decodeMovement,
  decodeOperator,
  decodeRange,
  type Movement,
  MOVEMENTS,
  type Permission,
} from './decode.js';
export { nft as default } from './plugin.js';
export {
  type NftEvent,
  nftEvents,
  type Operator,
  operators,
  owners,
  type Range,
  ranges,
  type Token,
} from './tables.js';
