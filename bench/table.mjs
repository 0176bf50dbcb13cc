/** Prints rows as a Markdown table, ready for the docs. */
export function printTable(head, rows) {
  const widths = head.map((_, column) =>
    Math.max(...[head, ...rows].map((row) => row[column].length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(
    ['', line(head), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n'),
  );
}

export const bytes = (count) => `${Math.round(count).toLocaleString('en')} B`;

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

export const median = (values) => quantile(values, 0.5);

/** The median of round-by-round ratios, with their middle half. */
export function ratio(over, under) {
  const ratios = over.map((value, round) => value / under[round]);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  return `${middle}× (${low} to ${high})`;
}

export const milliseconds = (values) => `${Number(median(values).toPrecision(3))} ms`;
