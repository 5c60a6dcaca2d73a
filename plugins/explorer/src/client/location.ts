export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** What a page is given. All of its state is in the address, so that any view can be shared. */
export interface Visit {
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** Aborts when the visitor moves on. */
  readonly signal: AbortSignal;
}

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

export function href(path: string, query?: Query): string {
  return `#${withQuery(path, query)}`;
}

/** This view with other parameters. A cursor belongs to its filters, so it is dropped. */
export function changed({ path, query }: Visit, changes: Query): string {
  return href(path, { ...query, after: undefined, ...changes });
}

export function currentVisit(signal: AbortSignal): Visit {
  const [path = '', ...rest] = location.hash.slice(1).split('?');
  const query = Object.fromEntries(new URLSearchParams(rest.join('?')));
  return { path: path.replace(/\/$/, '') || '/', query, signal };
}

export function redraw(): void {
  dispatchEvent(new HashChangeEvent('hashchange'));
}
