export { type Approval, decodeApproval, decodeMovement, type Movement, MOVEMENTS } from './decode.js';
export { sep41 as default } from './plugin.js';
export { type Allowance, allowances, type Token, tokens, type Transfer, transfers } from './tables.js';
