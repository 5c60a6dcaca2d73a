import { type ContractEvent, type EventFields, type NewRow, type Shape, shape } from '@starwake/core';
import { type actions, FLOWS } from './tables.js';

type Action = Omit<NewRow<typeof actions>, keyof EventFields>;
type Decoder = (event: ContractEvent) => Action | undefined;

const { address, amount, anything, event, list, map, struct, tuple, u32 } = shape;

const amounts: Shape<Record<string, string>> = (value) => {
  const read = map(address, amount)(value);
  return read && Object.fromEntries([...read].map(([asset, units]) => [asset, String(units)]));
};
const auction = struct({ bid: amounts, lot: amounts });
const percent: Shape<number> = (value) => {
  const read = amount(value);
  return read !== undefined && read <= 100n ? Number(read) : undefined;
};

const shared: Record<string, Decoder> = {
  ...Object.fromEntries(
    FLOWS.map((kind) => [
      kind,
      event([address, address], tuple(amount, amount), ([asset, account], [amount, shares]) => ({
        kind,
        account,
        asset,
        amount,
        shares,
      })),
    ]),
  ),
  claim: event([address], tuple(list(u32), amount), ([account], [, amount]) => ({
    kind: 'claim',
    account,
    amount,
  })),
};

/** By version and name. Version 1's `new_auction` is of the backstop's debt or interest, and names no user. */
export const decoders: Readonly<Record<number, Record<string, Decoder | undefined>>> = {
  1: {
    ...shared,
    new_liquidation_auction: event([address], auction, ([account], auction) => ({
      kind: 'new_auction',
      account,
      auction_type: 0,
      auction,
    })),
    fill_auction: event(
      [address, u32],
      tuple(address, percent),
      ([account, auction_type], [counterparty, percent]) => ({
        kind: 'fill_auction',
        account,
        auction_type,
        counterparty,
        percent,
      }),
    ),
    delete_liquidation_auction: event([address], anything, ([account]) => ({
      kind: 'delete_auction',
      account,
      auction_type: 0,
    })),
    bad_debt: event([address], tuple(address, amount), ([account], [asset, shares]) => ({
      kind: 'bad_debt',
      account,
      asset,
      shares,
    })),
  },
  2: {
    ...shared,
    flash_loan: event(
      [address, address, address],
      tuple(amount, amount),
      ([asset, account, counterparty], [amount, shares]) => ({
        kind: 'flash_loan',
        account,
        asset,
        amount,
        shares,
        counterparty,
      }),
    ),
    new_auction: event(
      [u32, address],
      tuple(u32, auction),
      ([auction_type, account], [percent, auction]) => ({
        kind: 'new_auction',
        account,
        auction_type,
        percent,
        auction,
      }),
    ),
    fill_auction: event(
      [u32, address],
      tuple(address, percent, auction),
      ([auction_type, account], [counterparty, percent, auction]) => ({
        kind: 'fill_auction',
        account,
        auction_type,
        counterparty,
        percent,
        auction,
      }),
    ),
    delete_auction: event([u32, address], anything, ([auction_type, account]) => ({
      kind: 'delete_auction',
      account,
      auction_type,
    })),
    bad_debt: event([address, address], amount, ([account, asset], shares) => ({
      kind: 'bad_debt',
      account,
      asset,
      shares,
    })),
  },
};
