import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from '../validation/wording.js';

/** Reports a bad value. The caller carries on, since the config as a whole will be refused. */
export type Complain = (message: string) => void;

const hasScheme = /^[a-z][a-z0-9+.-]+:\/\//i;

function quoteUrl(url: string): string {
  return quote(url, { format: 'url' });
}

export function resolvePath(path: string, folder: string): string {
  if (path.startsWith('file:///')) return fileURLToPath(path);
  return resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir()));
}

function checkServerUrl(url: string, complain: Complain): string {
  // Postgres allows `user@/database` for a socket, which is not a URL to the letter.
  if (!URL.canParse(url.replace('@/', '@localhost/')) || url.includes('#')) {
    complain(`${quoteUrl(url)} is not a valid URL. Percent-encode any / ? # or @ in its password.`);
  }
  return url.replace(hasScheme, (scheme) => scheme.toLowerCase());
}

export function resolveDatabase(given: string, folder: string, complain: Complain): string {
  if (/^postgres(ql)?:\/\//i.test(given)) return checkServerUrl(given, complain);
  const path = given.replace(/^sqlite3?:(\/\/)?|^file:(?!\/\/\/)/i, '');
  const isMistypedUrl = /^[a-z][\w+.:-]+:.*[/@]|^postgres(ql)?\/\/|\b(host|password|dbname)=/i.test(path);
  if (isMistypedUrl && !path.startsWith('file:///')) {
    complain(`${quoteUrl(given)} is neither the path of a SQLite file nor a postgres:// URL.`);
  }
  return path === ':memory:' ? path : resolvePath(path, folder);
}

export function resolveRedis(given: string, complain: Complain): string {
  if (/^rediss?:\/\//i.test(given)) return checkServerUrl(given, complain);
  complain(`${quoteUrl(given)} is not a redis:// or rediss:// URL.`);
  return given;
}

export function resolveLake(given: string, folder: string, complain: Complain): string {
  // The name of a preset, which the lake source knows. A folder of that name is `./public`.
  if (given === 'public') return given;
  if (/^https?:\/\//i.test(given)) return checkServerUrl(given, complain);
  if (hasScheme.test(given) && !given.startsWith('file:///')) {
    complain(
      `${quoteUrl(given)} is neither a folder nor an http(s) URL. Give the bucket's https:// address.`,
    );
  }
  return resolvePath(given, folder);
}
