// Loose on purpose: a secret key with one wrong or missing character is still a secret.
const secretKey = /(?<![a-z0-9])S[a-z0-9]{52,57}(?![a-z0-9])/gi;

export function holdsSecretKey(text: string): boolean {
  return text.search(secretKey) !== -1;
}

/** Keeps the scheme and host of something that was meant as a URL, however malformed. */
export function hideUrlSecrets(url: string): string {
  const scheme = /^[a-z][a-z0-9+.-]*:\/+/i.exec(url)?.[0] ?? '';
  const rest = url.slice(scheme.length);
  // An `@` after a `/` or `?` may end a password or lie within a key, so neither side is safe to show.
  if (/[/?#].*@/s.test(rest)) return `${scheme}…`;
  const located = rest.slice(rest.lastIndexOf('@') + 1);
  const host = /^(\[[^\]]*\]|[\w.-]*)(:\d{1,5}\b)?/.exec(located)?.[0] ?? '';
  return `${scheme}${located === rest ? '' : '…@'}${host}${located === host ? '' : '/…'}`;
}

/** Text from a config, without its secret keys or the private parts of its URLs. */
export function hideSecrets(text: string): string {
  return text
    .replace(secretKey, '[secret key]')
    .replace(/\b(?!file:)[a-z][a-z0-9+.-]{0,20}:\/\/[^\s"]+/gi, hideUrlSecrets);
}
