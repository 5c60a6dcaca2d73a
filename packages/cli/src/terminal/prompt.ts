import { createInterface } from 'node:readline';
import { StarwakeError } from '@starwake/core';

/** Asks on the terminal. An empty answer gives `usual`, and so does having no terminal. */
export async function ask(question: string, usual = ''): Promise<string> {
  if (!process.stdin.isTTY) return usual;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve, reject) => {
    lines.once('close', () => reject(new StarwakeError('cancelled', 'Cancelled. Nothing was written.')));
    lines.question(`${question}${usual && ` [${usual}]`}: `, (answer) => {
      resolve(answer.trim() || usual);
      lines.close();
    });
  });
}

/** Asks on the terminal. Anything but a yes, the end of input and Ctrl-C included, is a no. */
export function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(false));
    lines.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      lines.close();
    });
  });
}
