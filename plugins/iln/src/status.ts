export const statuses = [
  'Pending',
  'PartiallyFunded',
  'Funded',
  'Paid',
  'Defaulted',
  'Appealed',
  'Disputed',
  'Expired',
  'Cancelled',
] as const;

export type Status = (typeof statuses)[number];

/** Defaulted is not final, since the payer may appeal. */
export function isFinal(status: Status): boolean {
  return status === 'Paid' || status === 'Expired' || status === 'Cancelled';
}

/** The statuses that only a fully funded invoice can have. */
export function impliesFunding(status: Status): boolean {
  return status === 'Funded' || status === 'Paid' || status === 'Defaulted' || status === 'Appealed';
}
