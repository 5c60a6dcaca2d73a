import { holdsSecretKey } from '../base/redact.js';

const MOST_CHARACTERS = 160;

const invisible = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
/** A stretch of text between the marks that give a line its structure. */
const word = /(?!-\s)[^\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\p{Pi}\p{Pf}"'`[\]{}(),:#]+/gu;
const beforeKey = /(?:^[\s\p{C}-]*|[{,]\s*)["'\p{Pi}]?$/u;
const afterKey = /^["'\p{Pf}]?[\s\p{C}]*:/u;

export function showInvisible(text: string): string {
  return text.replace(invisible, (character) =>
    character === '\t'
      ? '<tab>'
      : `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

/** Nothing tells a secret from another value in a file that does not parse, so only keys and marks stay. */
function withoutValues(line: string, column: number): string {
  const from = Math.max(0, Math.min(column - MOST_CHARACTERS / 2, line.length - MOST_CHARACTERS));
  const part = (from > 0 ? '…' : '') + line.slice(from, from + MOST_CHARACTERS);
  return part.replace(word, (found: string, at: number) => {
    const isKey = beforeKey.test(part.slice(0, at)) && afterKey.test(part.slice(at + found.length));
    return isKey && !holdsSecretKey(found) ? found : '…';
  });
}

/** The line at fault, for an error message, after the one before it: a parser often notices a line late. */
export function quoteLines(text: string, line: number, column: number): string {
  return text
    .split(/\r\n?|\n/, line)
    .map((content, at) => ({ content, number: at + 1 }))
    .filter(({ content }) => content !== '')
    .slice(-2)
    .map(({ content, number }) => `\n  ${number} | ${showInvisible(withoutValues(content, column))}`)
    .join('');
}
