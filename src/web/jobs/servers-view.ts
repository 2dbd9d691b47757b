import { groupReadings } from '../../engine/servers/group-readings.ts';
import { SERVERS } from '../../engine/servers/read-query.ts';
import { wordsFor } from '../../messages/catalogue.ts';
import { clip } from '../../messages/format.ts';
import { inspectionOf, type Subject } from './inspection.ts';
import { SHOWN_VALUE } from './sizes.ts';

export interface ServersView {
  summary: string;
  rows: { servers: string; reading: string; refused: boolean }[];
}

/** What each server makes of the masked query. Where they disagree, only the keys in dispute are shown. */
export function serversView(subject: Subject): ServersView {
  const { servers: words } = wordsFor(subject.locale).report;
  const { groups, disputedKeys } = groupReadings(inspectionOf(subject).report.query ?? '');
  const disputed = new Set(disputedKeys);
  return {
    summary: groups.length === 1 ? words.agree : words.disagree(disputedKeys),
    rows: groups.map(({ servers, reading }) => {
      const entries = reading.ok
        ? Object.entries(reading.value).filter(([key]) => disputed.size === 0 || disputed.has(key))
        : [];
      const lines = entries.slice(0, 100).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
      return {
        servers: SERVERS.flatMap(({ id, label }) => (servers.includes(id) ? label : [])).join(', '),
        reading: reading.ok ? clip(lines.join('\n'), SHOWN_VALUE) || '{}' : words.refusals[reading.reason],
        refused: !reading.ok,
      };
    }),
  };
}
