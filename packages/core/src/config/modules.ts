import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti, type Jiti } from 'jiti';
import { messageOf } from '../base/errors.js';
import { hideSecrets } from '../base/redact.js';
import * as core from '../index.js';
import { showInvisible } from './quote-lines.js';

/** The plugins that come with the host, by short name, and a file from which their packages resolve. */
export interface BuiltInPlugins {
  readonly names: readonly string[];
  readonly from: string;
}

export function packageOf(shortName: string): string {
  return `@starwake/plugin-${shortName}`;
}

/** Finds and imports the user's code: configs and plugins, in TypeScript or not. */
export class Modules {
  private readonly resolver: Jiti;
  private importer?: Jiti;

  constructor(
    private readonly folder: string,
    private readonly builtIns?: BuiltInPlugins,
  ) {
    this.resolver = createJiti(join(folder, 'indexer.config.ts'), { fsCache: false });
  }

  get builtInNames(): readonly string[] {
    return this.builtIns?.names ?? [];
  }

  /** The file of a path or a package, looked for from `parent`, then the config's folder, then the host. */
  resolve(id: string, parent?: string): string | undefined {
    const isBuiltIn = this.builtInNames.some((name) => packageOf(name) === id);
    const url =
      this.resolver.esmResolve(id, { try: true, parentURL: parent }) ??
      this.resolver.esmResolve(id, { try: true }) ??
      (isBuiltIn ? this.resolver.esmResolve(id, { try: true, parentURL: this.builtIns?.from }) : undefined);
    return url?.startsWith('file:') ? fileURLToPath(url) : undefined;
  }

  /** The default export of a file. It can import Starwake's packages with no `node_modules` beside it. */
  async load(file: string): Promise<unknown> {
    this.importer ??= createJiti(join(this.folder, 'indexer.config.ts'), {
      // A cache would leave a copy of the config, secrets and all, in the temporary folder.
      fsCache: false,
      virtualModules: { '@starwake/core': core },
      alias: Object.fromEntries(
        this.builtInNames.map(packageOf).flatMap((id) => {
          const resolved = this.resolve(id);
          return resolved ? [[id, resolved]] : [];
        }),
      ),
    });
    return this.importer.import(file, { default: true });
  }
}

/** Why the user's code failed to load, with the line at fault where the stack has one. */
export function describeLoadFailure(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frame = /^\s+at (?:.*\()?((?!node:|.*node_modules).+:\d+:\d+)\)?$/m.exec(stack)?.[1];
  const [message = ''] = messageOf(error).split('\nRequire stack');
  const isLocated = /:\d+:\d+/.test(message) || message.startsWith('Cannot find');
  return (
    showInvisible(hideSecrets(message.replace(/\s+/g, ' ').trim())) +
    (frame && !isLocated ? ` (at ${frame})` : '')
  );
}
