/** The commonest events take the palette's colours in this order, so no two of them share one. */
const FAMILIAR = ['fee', 'transfer', 'swap', 'burn', 'approve', 'mint'];
const palette = FAMILIAR.map((_, index) => `series-${index}`);

/** A class that sets a colour, always the same for one text. */
export function colourOf(text: string): string {
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return `series-${FAMILIAR.includes(text) ? FAMILIAR.indexOf(text) : hash % palette.length}`;
}

/** Each name's usual colour, or a free one if an earlier name has taken that. */
export function distinctColours(names: readonly string[]): string[] {
  const taken: string[] = [];
  for (const usual of names.map(colourOf))
    taken.push([usual, ...palette].find((colour) => !taken.includes(colour)) ?? usual);
  return taken;
}
