import ts from 'typescript';
import { expect, it } from 'vitest';
import { configVariables } from '../../packages/core/dist/config/settings.js';
import { filesIn, read } from './markdown.js';

function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
}

/** What an argument can be: a literal, either side of a condition, or the initial value of a variable. */
function valuesOf(node: ts.Node | undefined, nodes: ts.Node[]): string[] {
  if (!node) return [];
  if (ts.isStringLiteral(node) || ts.isNumericLiteral(node)) return [node.text];
  if (ts.isConditionalExpression(node))
    return [node.whenTrue, node.whenFalse].flatMap((side) => valuesOf(side, nodes));
  if (!ts.isIdentifier(node)) return [];
  return nodes
    .filter((each) => ts.isVariableDeclaration(each) || ts.isParameter(each))
    .filter(({ name }) => ts.isIdentifier(name) && name.text === node.text)
    .flatMap(({ initializer }) => valuesOf(initializer, nodes));
}

const sources = ['packages', 'plugins']
  .flatMap(filesIn)
  .filter((file) => /\/src\/.*(?<!\.test)\.ts$/.test(file))
  .map(read)
  .filter((text) => /new (Starwake|Http)Error\(/.test(text))
  .map((text) => descendants(ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest)));

/** The calls of a class's constructor within a node: `new name(…)`, or `super(…)` in a class that extends it. */
function constructionsIn(node: ts.Node, name: string): (ts.NewExpression | ts.CallExpression)[] {
  const isNamed = (expression?: ts.Node) =>
    expression && ts.isIdentifier(expression) && expression.text === name;
  if (ts.isNewExpression(node)) return isNamed(node.expression) ? [node] : [];
  if (!ts.isClassDeclaration(node) || !isNamed(node.heritageClauses?.[0]?.types[0]?.expression)) return [];
  return descendants(node)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword);
}

/** For each construction in the source, the values that each of its arguments can have. */
function constructed(name: string): string[][][] {
  return sources.flatMap((nodes) =>
    nodes
      .flatMap((node) => constructionsIn(node, name))
      .map((call) => call.arguments!.map((argument) => valuesOf(argument, nodes))),
  );
}

const [http, indexer] = read('docs/reference/errors.md').split('\n## Indexer errors\n') as [string, string];
const distinct = (values: string[]) => [...new Set(values)].sort();

it('lists exactly the HTTP errors of the source, with their statuses', () => {
  const listed = [...http.matchAll(/^\| `(\w+)` +\| (\d+)/gm)].map(([, code, status]) => `${code} ${status}`);
  const thrown = constructed('HttpError').flatMap(([statuses, codes]) =>
    codes!.map((code) => `${code} ${statuses}`),
  );
  expect(listed.sort()).toEqual(distinct(thrown));
});

it('lists exactly the other error codes of the source', () => {
  const listed = indexer.match(/^\| `[^|]*/gm)!.flatMap((cell) => cell.match(/\w+/g)!);
  expect(listed.sort()).toEqual(distinct(constructed('StarwakeError').flatMap(([codes]) => codes!)));
});

it('lists every variable of the config', () => {
  const page = read('docs/reference/configuration.md');
  expect(Object.keys(configVariables).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
