/**
 * tr46's table lists code points one by one: 48 kB gzip. As run lengths and differences it is a fifth of that.
 * Gives the source of a module that unpacks to a table with the same answer for every code point.
 */
export function packIdnaTable(table) {
  const [lengths, statuses, mappings] = [[], [], []];
  let previous = 0;
  for (const [range, status, mapping] of table) {
    const length = Array.isArray(range) ? range[1] - range[0] + 1 : 1;
    if (mapping === undefined && mappings.at(-1) === 0 && statuses.at(-1) === status) {
      lengths[lengths.length - 1] += length;
      continue;
    }
    const points = Array.from(mapping ?? '', (character) => character.codePointAt(0));
    lengths.push(length);
    statuses.push(status);
    mappings.push(mapping === undefined ? 0 : points.map((point, index) => point - (points[index - 1] ?? previous)));
    previous = points.at(-1) ?? previous;
  }
  return `module.exports = (${unpackTable})(JSON.parse(${JSON.stringify(JSON.stringify([lengths, statuses, mappings]))}));`;
}

function unpackTable([lengths, statuses, mappings]) {
  let [start, point] = [0, 0];
  const nextCharacter = (difference) => {
    point += difference;
    return String.fromCodePoint(point);
  };
  return lengths.map((length, row) => {
    const range = [start, start + length - 1];
    start += length;
    return mappings[row] ? [range, statuses[row], mappings[row].map(nextCharacter).join('')] : [range, statuses[row]];
  });
}

/** tr46's patterns spell out thousands of code points. The differences between them take half the room. */
export function packIdnaPatterns(patterns) {
  const packed = Object.entries(patterns).map(([name, { source }]) => {
    const differences = [];
    let previous = 0;
    const skeleton = source.replace(/\\u(?:([\dA-F]{4})|\{([\dA-F]+)\})/g, (_, short, long) => {
      const point = Number.parseInt(short ?? long, 16);
      differences.push(point - previous);
      previous = point;
      return '¤';
    });
    return [name, skeleton, differences];
  });
  return `module.exports = (${unpackPatterns})(JSON.parse(${JSON.stringify(JSON.stringify(packed))}));`;
}

function unpackPatterns(packed) {
  const patterns = packed.map(([name, skeleton, differences]) => {
    let [point, next] = [0, 0];
    const source = skeleton.replaceAll('¤', () => {
      point += differences[next++];
      return `\\u{${point.toString(16)}}`;
    });
    return [name, new RegExp(source, 'u')];
  });
  return Object.fromEntries(patterns);
}
