const kinds = [
  { pattern: /^C[A-Z2-7]{55}$/, folder: 'contracts' },
  { pattern: /^([GL][A-Z2-7]{55}|B[A-Z2-7]{57}|[MW][A-Z2-7]{68})$/, folder: 'accounts' },
  { pattern: /^\d{19}-\d{10}$/, folder: 'events' },
  { pattern: /^[\da-f]{64}$/, folder: 'transactions' },
] as const;

/** The page of a contract, account, event or transaction, if the text is the id of one. */
export function pathOf(id: string): string | undefined {
  const kind = kinds.find(({ pattern }) => pattern.test(id));
  return kind && `/${kind.folder}/${id}`;
}

export function isContract(value: unknown): value is string {
  return typeof value === 'string' && kinds[0].pattern.test(value);
}

/** Where a search leads. People paste ids in any case, in quotes, and inside links to other explorers. */
export function searchTarget(typed: string): string {
  const words = typed.match(/[a-z\d-]+/gi)?.map((word) => word.replace(/^0x/, '')) ?? [];
  const path = words.map((word) => pathOf(word.toUpperCase()) ?? pathOf(word.toLowerCase())).find(Boolean);
  if (path) return path;
  const ledger = typed.replace(/[\s,_#]/g, '');
  return /^\d{1,10}$/.test(ledger)
    ? `/events?from_ledger=${ledger}&to_ledger=${ledger}`
    : `/search?${new URLSearchParams({ q: typed.trim() })}`;
}
