import { StarwakeError } from '../errors.js';
import { hideSecrets } from '../validation/redact.js';

function formatPath(path: readonly string[]): string {
  const steps = path.map((step, at) => (/^\d+$/.test(step) && at > 0 ? `[${step}]` : `.${step}`));
  return steps.join('').slice(1);
}

/** Gathers what is wrong with a configuration, so that one run reports all of it. */
export class Problems {
  private readonly lines = new Set<string>();
  private readonly origins = new Map<string, string>();

  /** Notes that a flag or a variable, not the file, set this path. */
  attribute(path: readonly string[], origin: string): void {
    this.origins.set(path.join('.'), origin);
  }

  originOf(path: readonly string[]): string | undefined {
    if (path.length === 0) return undefined;
    // `plugins` has an origin for its entries, but not for the options under a plugin's name.
    if (path[0] === 'plugins' && path.length === 2 && !/^\d+$/.test(path[1] ?? '')) return undefined;
    return this.origins.get(path.join('.')) ?? this.originOf(path.slice(0, -1));
  }

  add(path: readonly string[], message: string): void {
    const origin = this.originOf(path);
    const place = hideSecrets(formatPath(path));
    this.lines.add(`${place}${origin ? ` (from ${origin})` : ''}: ${message}`);
  }

  throwIfAny(file: string | undefined): void {
    const { size } = this.lines;
    if (size === 0) return;
    const heading = `The configuration${file ? ` (${file})` : ''} has ${size === 1 ? 'a mistake' : `${size} mistakes`}:`;
    throw new StarwakeError('invalid_config', [heading, ...this.lines].join('\n  - '));
  }
}
