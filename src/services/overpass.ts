// OpenStreetMap from the Overpass API, by the rules in its manual: dev.overpass-api.de/overpass-doc/en/preface/commons.html
import { accept, refuse, type Result } from '../base/result.js';
import { printable } from '../base/words.js';
import { listUsedTags } from '../battlefields/real-ground/tags.js';
import type { GeoBounds } from '../formats/geo/sources.js';
import { nameService } from './addresses.js';
import type { Reply, Requester, Watching } from './requester.js';

/** Well under its defaults of 180 s and 512 MiB, since a busy server admits modest queries first. */
const RUN_SECONDS = 60;
const MEMORY_BYTES = 256 * 1024 * 1024;
/** It queues a request for up to 15 s, and the answer has still to travel. */
const SPARE_SECONDS = 75;
/** Its operators ask for at least 30 s after a refusal. */
const PAUSES = [30, 60, 60];
const MOST_BYTES = 50_000_000;
/** Enough of either end of an answer to hold its complaint. */
const GLANCE = 2000;

/** For only what an import would use. Routes and boundaries are relations too, and may span a country. */
function writeQuery({ south, west, north, east }: GeoBounds): string {
  const box = [south, west, north, east].map((degrees) => degrees.toFixed(5)).join(',');
  const { points, lines, areas } = listUsedTags();
  const select = (what: string, tags: typeof points): string[] =>
    tags.map(([key, values]) => `${what}["${key}"${values ? `~"^(${values.join('|')})$"` : ''}];`);
  return [
    `[out:json][timeout:${RUN_SECONDS}][maxsize:${MEMORY_BYTES}][bbox:${box}];`,
    '(',
    ...select('node', points),
    ...select('way', [...lines, ...areas]),
    ...select('relation["type"="multipolygon"]', areas),
    ');',
    'out geom qt;',
  ].join('\n');
}

/** Gives Overpass JSON, in one request. */
export async function fetchMap(
  requester: Requester,
  address: string,
  bounds: GeoBounds,
  watching: Watching,
): Promise<Result<Reply['bytes']>> {
  const name = nameService('overpass', address);
  const service = { name, mostBytes: MOST_BYTES, mostSeconds: RUN_SECONDS + SPARE_SECONDS, pauses: PAUSES };
  watching.onProgress?.(`Asking ${name} for the map.`);
  const reply = await requester.ask(
    service,
    address,
    watching,
    new URLSearchParams({ data: writeQuery(bounds) }),
  );
  if (!reply.ok) return reply;
  const { status, bytes } = reply.value;
  const textOf = (part: Uint8Array): string => new TextDecoder().decode(part);
  const [head, tail] = [textOf(bytes.subarray(0, GLANCE)), textOf(bytes.subarray(-GLANCE))];
  if (status === 200 && /^\s*\{/.test(head)) {
    // A query that runs out of time or memory still ends in a 200, with whatever it had found by then.
    const remark = /\],\s*"remark":\s*"(runtime error(?:[^"\\]|\\.)*)"\s*\}\s*$/.exec(tail)?.[1];
    return remark === undefined
      ? accept(bytes)
      : refuse(
          `${name} gave up part of the way.${reportWords(remark)} Try again later, or with a smaller table.`,
        );
  }
  const said = reportWords(/Error<\/strong>:([^<]*)/.exec(head)?.[1]);
  if (status === 403 || status === 406)
    return refuse(
      `${name} turned the request away (HTTP ${status}). Use a file, or another Overpass server.`,
    );
  return refuse(`${name} did not answer with a map (HTTP ${status}).${said || ' Check its address.'}`);
}

function reportWords(words: string | undefined): string {
  const tidied = words?.replaceAll('\\"', '"').replaceAll('&quot;', '"').replace(/\s+/g, ' ').trim();
  return tidied ? ` It said: “${printable(tidied.slice(0, 200))}”` : '';
}
