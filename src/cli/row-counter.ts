import { detach } from '../engine/text/detach.ts';

/** Counts every row exactly, in the order in which they first came. */
export class RowCounter {
  /** A Map holds only so many keys, so a full one is set aside. */
  private readonly maps = [new Map<string, number>()];

  /** Tells whether the text is new. */
  add(text: string, times = 1): boolean {
    for (const map of this.maps) {
      const count = map.get(text);
      if (count === undefined) continue;
      map.set(text, count + times);
      return false;
    }
    if (this.maps.at(-1)?.size === 16_000_000) this.maps.push(new Map());
    this.maps.at(-1)?.set(detach(text), times);
    return true;
  }

  entries(): [text: string, count: number][] {
    return this.maps.flatMap((map) => [...map]);
  }
}
