import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

function topLevelOf(declaration: ts.Node): ts.Node | undefined {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return node.parent && ts.isSourceFile(node.parent) ? node : undefined;
}

function textOf(node: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\("[^"]+"\)\./g, '')
    .replace(/^ +(private (?!constructor)|#private).*\n/gm, '');
}

/**
 * What a package's built entry point exports, followed by every declaration of that package which a user can
 * reach through it. Comments, private members and the layout of files are left out.
 */
export function describeApi(program: ts.Program, entry: string): string {
  const checker = program.getTypeChecker();
  const folder = entry.slice(0, entry.lastIndexOf('/') + 1);
  const reached = new Map<ts.Node, string>();
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function reach(symbol: ts.Symbol): void {
    for (const declaration of resolve(symbol).declarations ?? []) {
      const node = topLevelOf(declaration);
      if (!node || reached.has(node) || !node.getSourceFile().fileName.startsWith(folder)) continue;
      reached.set(node, `${resolve(symbol).name} ${textOf(node)}`);
      visit(node);
    }
  }

  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  }

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!);
  exported.forEach(reach);
  const names = exported.map(({ name }) => `export ${name}`).sort();
  const declarations = [...reached.values()].sort().map((text) => text.slice(text.indexOf(' ') + 1));
  return `${[names.join('\n'), ...declarations].join('\n\n')}\n`;
}
