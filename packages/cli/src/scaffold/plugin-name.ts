import { StarwakeError } from '@starwake/core';
import { builtIns } from '../config/built-ins.js';

export interface PluginName {
  /** Of the plugin, its folder and the start of its tables. */
  readonly name: string;
  readonly packageName: string;
}

/** Takes `tips`, `starwake-plugin-tips` or `@scope/tips`. */
export function parsePluginName(given: string): PluginName {
  const text = given
    .trim()
    .toLowerCase()
    .replace(/^\.\/|\/$/g, '');
  const [, scope = '', bare = ''] = /^(@[a-z\d][\w.-]*\/)?(?:starwake-plugin-)?(.*)$/s.exec(text) ?? [];
  const name = bare.replace(/[\s_]+/g, '-');
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 24) {
    throw new StarwakeError(
      'invalid_name',
      `"${given}" cannot name a plugin. Use up to 24 letters, digits and hyphens, starting with a letter.`,
    );
  }
  // SQLite keeps the table names that start with its own.
  if (builtIns.names.includes(name) || /^sqlite(-|$)/.test(name))
    throw new StarwakeError('invalid_name', `The name "${name}" is taken. Try "my-${name}".`);
  return { name, packageName: `${scope}starwake-plugin-${name}` };
}
