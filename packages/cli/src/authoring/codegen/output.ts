import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { StarwakeError } from '@starwake/core';
import { countOf } from '../../terminal/text.js';
import { bindingsOf, GENERATED_MARK } from './bindings.js';
import { type ContractHistory, type ContractModel, isInferred, modelOf } from './model.js';

const HISTORY_MARK = 'starwake codegen';

/** The chain shows only a contract's present version, while the log holds the events of all of them. */
function historyFile(out: string): string {
  return out.replace(/\.ts$/, '.json');
}

export function refuseHandWritten(out: string): void {
  for (const [file, mark] of [
    [out, GENERATED_MARK],
    [historyFile(out), HISTORY_MARK],
  ] as const) {
    if (!existsSync(file) || readFileSync(file, 'utf8').slice(0, 200).includes(mark)) continue;
    throw new StarwakeError(
      'not_generated',
      `${file} was not written by codegen, so it is left alone. Choose another file with --out.`,
    );
  }
}

/** What earlier runs have learnt. */
export function readHistory(out: string): ContractHistory | undefined {
  const file = historyFile(out);
  if (!existsSync(file)) return undefined;
  try {
    const history = JSON.parse(readFileSync(file, 'utf8').trim()) as ContractHistory;
    modelOf(history);
    return history;
  } catch {
    throw new StarwakeError(
      'memory_unreadable',
      `${file} is damaged. Restore it, or start over with --fresh.`,
    );
  }
}

export function writeBindings(out: string, history: ContractHistory): ContractModel {
  const model = modelOf(history);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, bindingsOf(model));
  writeFileSync(historyFile(out), `${JSON.stringify({ generatedBy: HISTORY_MARK, ...history })}\n`);
  return model;
}

export function describeModel({ events, functions, hashes }: ContractModel): string[] {
  const inferred = events.filter(isInferred).map(({ name }) => name);
  return [
    `Found ${countOf(events.length, 'event')} and ${countOf(functions.length, 'function')} in ${countOf(hashes.length, 'version')} of the interface.`,
    ...(inferred.length > 0
      ? [`Inferred from observed events, since the contract does not declare them: ${inferred.join(', ')}.`]
      : []),
    ...(events.length === 0
      ? [
          'No event is declared, and none was observed. To infer their shapes, give --contract C… with --rpc URL, and look further back with --ledgers.',
        ]
      : []),
  ];
}
