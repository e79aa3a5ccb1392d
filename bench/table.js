// Prints the benchmark's results as the Markdown tables of docs/benchmark.md.

const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
const verdict = (met) => (met ? 'met' : '**missed**');

export function table(title) {
  console.log(`\n### ${title}\n`);
  console.log('| work | Broadside | beside it | ratio | target | |\n|---|---|---|---|---|---|');
}

/** A figure beside another. Any target is a ratio, `faster` or `most`, and perhaps a ceiling, `under`. */
export function row(work, ours, beside, unit, { faster, most, under } = {}) {
  const ratio = faster ? beside / ours : ours / beside;
  const met = faster ? ratio >= faster : ratio <= most && ours < (under ?? Infinity);
  const wanted = faster
    ? `${figure(faster)}× as fast`
    : `at most ${most}×${under ? `, under ${under} ${unit}` : ''}`;
  const target = (faster ?? most) ? `${wanted} | ${verdict(met)}` : '|';
  console.log(
    `| ${work} | ${figure(ours)} ${unit} | ${figure(beside)} ${unit} | ${figure(ratio)}× | ${target} |`,
  );
}

/** A figure by itself, with its ceiling if it has one. */
export function loneRow(work, ours, unit, most) {
  const target = most ? `at most ${figure(most)} ${unit} | ${verdict(ours <= most)}` : '|';
  console.log(`| ${work} | ${figure(ours)} ${unit} | | | ${target} |`);
}
