import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { cosmiconfig, defaultLoaders, type Loader } from 'cosmiconfig';
import { isStarwakeError, messageOf, StarwakeError } from '../base/errors.js';
import { hideSecrets } from '../base/redact.js';
import { isPlainObject } from '../base/validation/tidy.js';
import { type BuiltInPlugins, describeLoadFailure, Modules } from './modules.js';
import { quoteLines } from './quote-lines.js';

const codeExtensions = ['.ts', '.js', '.mjs', '.cjs'];
const dataExtensions = ['.json', '.yaml', '.yml'];
const searchPlaces = [...codeExtensions, ...dataExtensions].map((extension) => `indexer.config${extension}`);

export interface ConfigFile {
  readonly path: string;
  readonly contents: Record<string, unknown>;
}

function unreadable(file: string, reason: string): StarwakeError {
  return new StarwakeError('invalid_config', `Cannot read the config file ${file}: ${reason}`);
}

/** JSON is read as the YAML that it also is, which forgives trailing commas and refuses repeated keys. */
function loadData(file: string, text: string): unknown {
  try {
    return defaultLoaders['.yaml'](file, text);
  } catch (error) {
    // The parser's own message quotes the lines around the fault, which may hold secrets.
    const { reason, mark } = error as { reason?: string; mark?: { line: number; column: number } };
    const place = mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : '';
    const format = file.endsWith('.json') ? 'JSON, without comments,' : 'YAML';
    // A password that starts with `*` or `!` is taken for an alias or a tag, whose name the reason ends with.
    const [fault] = (reason ?? 'bad syntax').split(/ "| !<|: /);
    const line = mark ? quoteLines(text, mark.line + 1, mark.column) : '';
    throw unreadable(file, `${fault}${place}. It must be ${format} in UTF-8.${line}`);
  }
}

function codeLoader(builtIns: BuiltInPlugins | undefined): Loader {
  return async (file, text) => {
    const contents = await new Modules(dirname(file), builtIns).load(file).catch((error: unknown) => {
      const reason = describeLoadFailure(error);
      const [, line, column] = /^:(\d+):(\d+)/.exec(reason.split(basename(file)).at(-1) ?? '') ?? [];
      throw unreadable(file, reason + (line ? quoteLines(text, Number(line), Number(column)) : ''));
    });
    // A module without a default export comes back whole, and a script that exports nothing as `{}`.
    const isModule = !isPlainObject(contents) || contents.__esModule || Symbol.toStringTag in contents;
    if (!isModule && text.includes('export')) return contents;
    throw unreadable(file, 'it exports no config. End it with `export default defineConfig({ … })`.');
  };
}

/** Reads the named file, or else the `indexer.config.*` in a folder, if there is one. */
export async function readConfigFile(
  named: string | undefined,
  folder: string,
  builtIns?: BuiltInPlugins,
): Promise<ConfigFile | undefined> {
  const present = named ? [named] : searchPlaces.map((name) => join(folder, name)).filter(existsSync);
  const [path, rival] = present;
  if (path === undefined) return undefined;
  if (rival) throw unreadable(path, `${rival} is there too. Remove one, or choose with --config.`);
  if (!existsSync(path)) throw unreadable(path, 'there is no such file. Check the path given to --config.');

  const loaders = Object.fromEntries<Loader>([
    ...[...codeExtensions, '.mts', '.cts'].map((extension) => [extension, codeLoader(builtIns)] as const),
    ...[...dataExtensions, 'noExt'].map((extension) => [extension, loadData] as const),
  ]);
  const inLowerCase = loaders[extname(path).toLowerCase()];
  if (inLowerCase) loaders[extname(path)] = inLowerCase;
  // Not `search`, which passes over a file that it may not read as if there were none.
  const result = await cosmiconfig('indexer', { searchPlaces, loaders })
    .load(path)
    .catch((error: unknown) => {
      throw isStarwakeError(error) ? error : unreadable(path, hideSecrets(messageOf(error)));
    });
  const contents: unknown = result?.config ?? {};
  if (!isPlainObject(contents)) throw unreadable(path, 'it must hold keys and values, such as `network`.');
  return { path, contents };
}
