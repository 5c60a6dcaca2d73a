// Finds an id in what a person has typed, or says what is wrong with it.

import { toAddress } from '@starwake/core';

const ADDRESS_LENGTHS: Readonly<Record<string, number>> = { G: 56, C: 56, L: 56, B: 58, M: 69, W: 69 };

export type Identified =
  | { readonly kind: 'address' | 'event' | 'hash'; readonly id: string }
  | { readonly kind: 'asset'; readonly code: string; readonly issuer: string }
  | { readonly kind: 'number'; readonly digits: string }
  | { readonly kind: 'mistake'; readonly problem: string }
  | { readonly kind: 'text' };

/** Why the text is not an address. It never repeats the text, which could be a secret key. */
export function addressFault(text: string): string | undefined {
  const length = ADDRESS_LENGTHS[text.charAt(0)];
  if (!length) return 'An address starts with G, C, M, W, B or L.';
  if (text.length !== length)
    return `An address that starts with ${text[0]} has ${length} characters, and this one has ${text.length}.`;
  const stray = text.search(/[^A-Z2-7]/);
  if (stray >= 0)
    return `An address has only A to Z and 2 to 7, and character ${stray + 1} is "${text[stray]}".`;
  try {
    toAddress(text);
    return undefined;
  } catch {
    return 'This address has a typo: its checksum does not match. Copy it again from its source.';
  }
}

function identifyWord(word: string): Identified | undefined {
  if (/^\d{19}-\d{10}$/.test(word)) return { kind: 'event', id: word };
  if (/^\d{15,}-\d+$/.test(word))
    return { kind: 'mistake', problem: 'An event id has 19 digits, a hyphen and 10 more digits.' };
  const hex = /^(?:0x)?([\da-f]{48,})$/i.exec(word)?.[1];
  if (hex?.length === 64) return { kind: 'hash', id: hex.toLowerCase() };
  if (hex)
    return { kind: 'mistake', problem: `A transaction hash has 64 digits, and this has ${hex.length}.` };
  if (!/^[a-z\d]{48,}$/i.test(word)) return undefined;
  const problem = addressFault(word.toUpperCase());
  return problem ? { kind: 'mistake', problem } : { kind: 'address', id: word.toUpperCase() };
}

/** People paste ids in any case, in quotes, and inside links to other explorers. */
export function identify(typed: string): Identified {
  const [, code, issuer] = /\b([a-z\d]{1,12})[:-](G[a-z\d]{47,})/i.exec(typed) ?? [];
  if (code && issuer) {
    const fault = addressFault(issuer.toUpperCase());
    return fault
      ? { kind: 'mistake', problem: `The issuer is invalid. ${fault}` }
      : { kind: 'asset', code, issuer: issuer.toUpperCase() };
  }
  const found = (typed.match(/[a-z\d-]+/gi) ?? []).map(identifyWord).find(Boolean);
  if (found) return found;
  if (/^\w{4,}(…|\.\.\.)[\w-]{4,}$/.test(typed.trim()))
    return { kind: 'mistake', problem: 'This id is shortened. Open its link, or paste the whole of it.' };
  const digits = typed.replace(/[\s,_#]/g, '');
  return /^\d{1,39}$/.test(digits) ? { kind: 'number', digits } : { kind: 'text' };
}
