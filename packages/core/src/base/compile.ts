/**
 * Makes a function from source text, in which `convert0`, `convert1` and so on are these helpers. Code for one table
 * names its columns outright. A loop over them would make the engine look each name up, which takes several times as long.
 */
export function compile<Made>(source: string, helpers: readonly unknown[]): Made {
  const make = new Function(...helpers.map((_, at) => `convert${at}`), `return ${source};`);
  return (make as (...given: unknown[]) => Made)(...helpers);
}
