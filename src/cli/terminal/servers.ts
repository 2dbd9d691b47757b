import type { GroupedReadings } from '../../engine/servers/group-readings.ts';
import { SERVERS } from '../../engine/servers/read-query.ts';
import type { Call } from '../call.ts';
import { paint, section } from '../style.ts';
import { shorten } from './in-part.ts';

export { groupReadings } from '../../engine/servers/group-readings.ts';

export function serverLines({ groups, disputedKeys }: GroupedReadings, call: Call): string[] {
  const { servers: words, sections } = call.words.report;
  const lines = groups.flatMap(({ servers, reading }) => {
    const labels = SERVERS.filter(({ id }) => servers.includes(id)).map(({ label }) => label);
    const text = reading.ok ? shorten(JSON.stringify(reading.value), call, 600) : words.refusals[reading.reason];
    return [`  ${paint(labels.join(', '), 'key')}`, `    ${paint(text)}`];
  });
  return section(`${sections.servers}: ${groups.length === 1 ? words.agree : words.disagree(disputedKeys)}`, lines);
}
