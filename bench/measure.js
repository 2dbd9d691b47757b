export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

export const medianOf = (runs, work) =>
  percentile(
    Array.from({ length: runs }, () => milliseconds(work)),
    0.5,
  );

/** As Markdown, so that it can go into docs/benchmarks.md as it is. */
export function printTable(head, rows) {
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
