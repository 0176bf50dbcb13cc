import { expect, test } from '@playwright/test';
import ts from 'typescript';

/** Each text that the library's source hands to a parameter or a member that takes a selector. */
function selectorsInSource() {
  const config = ts.getParsedCommandLineOfConfigFile('tsconfig.source.json', {}, ts.sys as any)!;
  const files = config.fileNames.filter((file) => /ngx-model-context\/(?!schematics)/.test(file));
  const program = ts.createProgram(files, config.options);
  const checker = program.getTypeChecker();

  /** What is not known until the code runs stands as a plain name. */
  function textsOf(node: ts.Node): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
    if (ts.isTemplateExpression(node)) {
      const parts = node.templateSpans.map(
        ({ expression, literal }) => (textsOf(expression)[0] ?? 'x') + literal.text,
      );
      return [node.head.text + parts.join('')];
    }
    let symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const declaration = symbol?.valueDeclaration;
    const value = declaration && ts.isVariableDeclaration(declaration) && declaration.initializer;
    return value ? textsOf(value) : [];
  }

  const found = new Set<string>();
  function visit(node: ts.Node) {
    const add = (value?: ts.Node) => value && textsOf(value).forEach((text) => found.add(text));
    if (ts.isPropertyAssignment(node) && node.name.getText() === 'selector') add(node.initializer);
    if (ts.isCallExpression(node) && node.arguments.some((each) => textsOf(each).length)) {
      const parameters = checker.getResolvedSignature(node)?.parameters ?? [];
      add(node.arguments[parameters.findIndex(({ name }) => /^selectors?$/.test(name))]);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file)!);
  return [...found];
}

// jsdom takes selectors that a browser throws on, such as `[class*=-]`.
test('Chromium takes every selector in the source', async ({ page }) => {
  const selectors = selectorsInSource();
  expect(selectors.length).toBeGreaterThan(300);
  const refused = await page.evaluate(
    // `CSS.supports` is strict inside `:is()` too, where a query passes a bad part over.
    (all) => all.filter((selector) => !CSS.supports(`selector(:is(${selector}))`)),
    [...selectors, '[class*=-]'],
  );
  expect(refused).toEqual(['[class*=-]']);
});
