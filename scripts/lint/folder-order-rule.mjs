/** The folders of `internal`, from the bottom up. Each imports only from the rows above its own. */
const ROWS = [
  ['util', 'spellings', 'advice', 'kits/lists'],
  ['see'],
  ['see/reading'],
  ['act'],
  ['kits/controls'],
  ['outcome'],
  ['forms'],
  ['lists', 'buttons', 'navigation'],
  ['coverage'],
];
const FOLDERS = ROWS.flat().sort((a, b) => b.length - a.length);

function rowOf(path) {
  const folder = FOLDERS.find((each) => `${path}/`.includes(`/internal/${each}/`));
  return ROWS.findIndex((row) => row.includes(folder));
}

export const folderOrder = {
  meta: {
    messages: {
      order: `Imports point one way: ${ROWS.toReversed()
        .map((row) => row.join(', '))
        .join(' -> ')}.`,
    },
  },
  create(context) {
    const own = rowOf(context.filename);
    function check({ source }) {
      const name = source?.value ?? '';
      if (own >= 0 && name.startsWith('ngx-model-context/internal/') && rowOf(name) >= own)
        context.report({ node: source, messageId: 'order' });
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};
