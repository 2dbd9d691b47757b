/** Orders texts by their code units, as every runtime and locale does alike, and numbers by size. */
export const ascending = <Key extends string | number>(a: Key, b: Key): number => Number(a > b) - Number(a < b);
