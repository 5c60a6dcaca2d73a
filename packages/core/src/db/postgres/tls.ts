import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { messageOf, StarwakeError } from '../../base/errors.js';

/** What a URL says of encryption, read as libpq reads it. `pg` gives the same words other meanings. */
export interface TlsPlan {
  /** The URL without those parameters. */
  readonly url: string;
  /** The ways to connect, in order. False is without TLS. */
  readonly attempts: readonly (ConnectionOptions | false)[];
}

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const TLS_PARAMETER = /^ssl(mode|rootcert|cert|key|crl|password)?=/;

export function tlsPlanOf(location: string): TlsPlan {
  const [, base = '', search = ''] = /^([^?]*)\??(.*)$/s.exec(location) ?? [];
  const others = search.split('&').filter((pair) => !TLS_PARAMETER.test(pair));
  const url = `${base}?${others.join('&')}`;
  const given = new Map(new URLSearchParams(search));
  const setting = (name: string): string | undefined =>
    given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const file = (name: string, usualName: string): Buffer | undefined => {
    const usual = join(homedir(), '.postgresql', usualName);
    const path = setting(name) ?? (existsSync(usual) ? usual : undefined);
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (error) {
      throw invalid(`its ${name} cannot be read (${messageOf(error)})`);
    }
  };

  const usesSystemRoots = setting('sslrootcert') === 'system';
  // `ssl` and `no-verify` are `pg`'s own words, and keep its meaning.
  const ssl = given
    .get('ssl')
    ?.replace(/^(true|1)$/, 'verify-full')
    .replace(/^(false|0)$/, 'disable');
  const asked =
    given.get('sslmode') ?? ssl ?? setting('sslmode') ?? (usesSystemRoots ? 'verify-full' : 'prefer');
  const mode = asked === 'no-verify' ? 'require' : asked;
  if (!MODES.includes(mode)) throw invalid(`sslmode must be one of ${MODES.join(', ')}`);
  if (mode === 'disable') return { url, attempts: [false] };
  if (usesSystemRoots && mode !== 'verify-full')
    throw invalid('sslrootcert=system needs sslmode=verify-full');

  const ca = usesSystemRoots || asked === 'no-verify' ? undefined : file('sslrootcert', 'root.crt');
  if (mode === 'verify-ca' && !ca)
    throw invalid("sslmode=verify-ca needs sslrootcert, the file of the server's CA");
  const tls: ConnectionOptions = {
    ca,
    crl: ca && file('sslcrl', 'root.crl'),
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: given.get('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
  return { url, attempts: mode === 'allow' ? [false, tls] : mode === 'prefer' ? [tls, false] : [tls] };
}

/** The next step after a failure to connect, if encryption was the cause. */
export function tlsAdvice(error: unknown): string | undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  const message = messageOf(error);
  if (/does not support SSL/.test(message))
    return 'Turn TLS on in the server, or set sslmode=prefer to do without it';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Connect by a name that the certificate has, or set sslmode=verify-ca to check only who signed it';
  if (/CERT|UNABLE_TO_VERIFY/.test(code) && !code.startsWith('ERR_SSL'))
    return "Check that the server's certificate is current, and give the file of its CA as sslrootcert. With no such file, sslmode=require encrypts without checking";
  if (/^ERR_O?SSL/.test(code) || /client certificate/.test(message))
    return "Check the server's TLS settings, and sslcert and sslkey if it asks for a certificate";
  if (/pg_hba.*no encryption/.test(message))
    return 'If the server takes only TLS, set sslmode=require. Otherwise allow this host and user in its pg_hba.conf';
  return undefined;
}

function invalid(reason: string): StarwakeError {
  return new StarwakeError('invalid_config', `The database URL cannot be used: ${reason}.`);
}
