import type { xdr } from '@stellar/stellar-sdk';
import { event, type ScriptedEvent } from '../chain/script.js';
import { account, assetContract, contract } from '../values/addresses.js';
import { sc } from '../values/sc.js';

/** A token, with builders of its events. */
export class Token {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly symbol: string,
    readonly decimals: number,
    /** `native` or `CODE:ISSUER` for an asset contract, which names it in every event. */
    readonly asset: string | null,
  ) {}

  /** A memo gives the data its Map form. */
  transfer(from: string, to: string, amount: bigint, memo?: xdr.ScVal): ScriptedEvent {
    const data = memo ? sc.map({ amount: sc.i128(amount), to_muxed_id: memo }) : sc.i128(amount);
    return this.#event(['transfer', from, to], data);
  }

  mint(to: string, amount: bigint): ScriptedEvent {
    return this.#event(['mint', to], sc.i128(amount));
  }

  burn(from: string, amount: bigint): ScriptedEvent {
    return this.#event(['burn', from], sc.i128(amount));
  }

  approve(from: string, spender: string, amount: bigint, liveUntilLedger: number): ScriptedEvent {
    return this.#event(['approve', from, spender], sc.vec([sc.i128(amount), sc.u32(liveUntilLedger)]));
  }

  #event(topics: string[], data: xdr.ScVal): ScriptedEvent {
    return event(this.id, this.asset ? [...topics, sc.string(this.asset)] : topics, data);
  }
}

const usdc = `USDC:${account('USDC issuer')}`;

/** Who appears in every scene. The token scene deploys the tokens. */
export const cast = {
  accounts: Array.from({ length: 24 }, (_, index) => account(`demo ${index}`)),
  xlm: new Token(assetContract('native'), 'native', 'native', 7, 'native'),
  usdc: new Token(assetContract(usdc), usdc, 'USDC', 7, usdc),
  /** A custom token, whose 18 decimals take amounts well past what a float holds. */
  star: new Token(contract('STAR'), 'Simulated Star', 'STAR', 18, null),
};

/** The Checkmate escrow of the demo network, on which that plugin's scene plays. */
export const demoCheckmateContract = contract('Checkmate escrow');

/** The demo network's Invoice Liquidity Network contract, on which that plugin's scene plays. */
export const demoIlnContract = contract('ILN');
