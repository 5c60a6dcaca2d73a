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

export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** Empty values are left out. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/** A link to a page of the explorer. */
export function href(path: string, query?: Query): string {
  return `#${withQuery(path, query)}`;
}

export function rowPath(table: string, key: readonly unknown[]): string {
  return `/tables/${table}/${key.map((part) => encodeURIComponent(String(part))).join('/')}`;
}
