export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteAll(names: readonly string[]): string {
  return names.map(quote).join(', ');
}

/** The end of an insert that replaces some columns of a row whose key is taken. */
export function onConflict(key: readonly string[], replaced: readonly string[]): string {
  const changes = replaced.map((name) => `${quote(name)} = excluded.${quote(name)}`).join(', ');
  return `on conflict (${quoteAll(key)}) do ${changes ? `update set ${changes}` : 'nothing'}`;
}
