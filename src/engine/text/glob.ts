/** Tests a name against patterns in which `*` stands for any run of characters. Letter case counts. */
export function globMatcher(patterns: readonly string[]): (name: string) => boolean {
  const globs = patterns.map((pattern) => pattern.split('*'));
  return (name) => globs.some((literals) => fits(literals, name));
}

/** Takes the first place of each literal, so that no pattern can make it backtrack. */
function fits([first = '', ...middle]: readonly string[], name: string): boolean {
  const last = middle.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let done = first.length;
  for (const literal of middle) {
    const at = name.indexOf(literal, done);
    if (at < 0) return false;
    done = at + literal.length;
  }
  return name.length - last.length >= done && name.endsWith(last);
}
