import type { Logger } from '@starwake/core';

export interface LogLine {
  readonly level: 'debug' | 'info' | 'warn' | 'error';
  readonly message: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

/** A logger that appends to `lines`. */
export function memoryLog(lines: LogLine[], bound: Record<string, unknown> = {}): Logger {
  const at =
    (level: LogLine['level']) =>
    (first: object | string, message?: string): void => {
      const isBare = typeof first === 'string';
      lines.push({
        level,
        message: isBare ? first : (message ?? ''),
        fields: isBare ? bound : { ...bound, ...first },
      });
    };
  return {
    debug: at('debug'),
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
    child: (fields) => memoryLog(lines, { ...bound, ...fields }),
  };
}
