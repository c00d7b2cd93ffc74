// The key to what is on this map and nothing else. Each sample is drawn by the code that draws the real thing.
import type { Point } from '../../geometry/point.js';
import { distinct, groupBy } from '../../base/collections.js';
import { LOOKS } from '../../model/rule-set/rule-set.js';
import { ROLES } from '../../model/unit-type.js';
import type { View } from '../../model/view.js';
import { inWords } from '../../base/words.js';
import { styleOf } from '../inks.js';
import { fitText } from '../lettering.js';
import { type Content, group, type Markup, transformTo, text } from '../svg.js';
import { PAINTERS, type TerrainLayer } from '../terrain/layer.js';
import { drawBridges, drawRoads } from '../terrain/roads.js';
import { isLine, type Look, type Shape } from '../terrain/shapes.js';
import type { Marker } from '../units/markers.js';
import { drawCloud, drawRoute, drawTrack, drawZone, type Overlays, type Trace } from '../units/overlays.js';
import { type Badge, drawSymbol, type State, STATES } from '../units/symbol.js';

export interface LegendEntry {
  readonly caption: string;
  /** About 40 by 22 pixels, centred on the origin. */
  readonly sample: Content;
}

const COLUMN = 176;
const ROW = 29;
const AREA: readonly Point[] = [
  [-20, -11],
  [20, -11],
  [20, 11],
  [-20, 11],
];
const LINE: readonly Point[] = [
  [-17, 0],
  [17, 0],
];
const LINE_WIDTHS: Partial<Record<Look, number>> = {
  wall: 3.4,
  hedge: 4.5,
  bocage: 5.5,
  stream: 6,
  river: 11,
  railway: 5,
  track: 5.5,
  treeline: 11,
};

const STATE_CAPTIONS: Partial<Record<State, string>> = {
  buttoned: 'Buttoned up',
  passengers: 'Passengers aboard',
  due: 'Yet to arrive',
  lost: 'Lost, as last seen',
};

export function legendOf(
  view: View,
  terrain: TerrainLayer,
  markers: readonly Marker[],
  overlays: Overlays,
): LegendEntry[] {
  return [...unitEntries(view, markers), ...overlayEntries(overlays), ...terrainEntries(terrain)];
}

export function drawLegend(
  entries: readonly LegendEntry[],
  width: number,
): { markup: Markup; height: number } {
  const columns = Math.max(1, Math.floor(width / COLUMN));
  const rows = Math.max(3, Math.ceil(entries.length / columns));
  const drawn = entries.map(({ caption, sample }, index) => {
    const at: Point = [Math.floor(index / rows) * (width / columns) + 21, (index % rows) * ROW + 18];
    return group(
      { transform: transformTo(at) },
      sample,
      text([29, 4.5], {}, fitText(caption, 12, COLUMN - 54)),
    );
  });
  return { markup: group({ 'data-layer': 'legend', 'font-size': 12.5 }, drawn), height: rows * ROW + 8 };
}

export function drawSample(look: Look, asLine: boolean, isMuddy = false): Content {
  const sample: Shape = asLine
    ? { look, points: LINE, width: LINE_WIDTHS[look] ?? 8, isMuddy }
    : { look, points: AREA, width: 0 };
  return PAINTERS[look]([sample], 0.8, []);
}

function terrainEntries({ shapes, hasBridges }: TerrainLayer): LegendEntry[] {
  const byLook = groupBy(shapes, ({ look }) => look);
  const entries = LOOKS.flatMap((look) => {
    const byMud = groupBy(byLook.get(look) ?? [], ({ isMuddy = false }) => isMuddy);
    return [...byMud].map(([isMuddy, alike]) => ({
      caption: inWords(distinct(alike.map(({ feature }) => feature.kind)).join(', ')),
      sample: drawSample(look, alike.every(isLine), isMuddy),
    }));
  });
  const road: Shape = { look: 'road', points: LINE, width: 8 };
  const bridge = [
    drawRoads([road]),
    drawBridges([
      {
        ...road,
        points: [
          [-8, 0],
          [8, 0],
        ],
      },
    ]),
  ];
  return hasBridges ? [...entries, { caption: 'Bridge', sample: bridge }] : entries;
}

function unitEntries({ sides }: View, markers: readonly Marker[]): LegendEntry[] {
  const entry = (
    caption: string,
    like: Marker | undefined,
    states: State[] = [],
    badge?: Badge,
  ): LegendEntry[] => (like ? [{ caption, sample: drawSymbol({ ...like, facing: 90, states, badge }) }] : []);
  return [
    ...sides.flatMap(({ id, name }) =>
      entry(
        name,
        markers.find(({ style }) => style === styleOf(sides, id)),
      ),
    ),
    ...ROLES.flatMap((role) =>
      entry(
        inWords(role),
        markers.find((marker) => marker.role === role && marker.badge !== 'unidentified'),
      ),
    ),
    ...[
      ...groupBy(markers, ({ badge, typeName }) =>
        badge === 'unidentified' ? typeName : badge && inWords(badge),
      ),
    ].flatMap(([caption, [like]]) => (caption ? entry(caption, like, [], like?.badge) : [])),
    ...STATES.flatMap((state) =>
      entry(
        STATE_CAPTIONS[state] ?? inWords(state),
        markers.find(({ states }) => states.includes(state)),
        [state],
      ),
    ),
  ];
}

function overlayEntries({ zones, tracks, routes, clouds }: Overlays): LegendEntry[] {
  const entry = (
    caption: string,
    [like]: readonly Trace[],
    points: readonly Point[],
    draw: (trace: Trace) => Content,
  ): LegendEntry[] => (like ? [{ caption, sample: draw({ ...like, points }) }] : []);
  const smoke = { caption: 'Smoke', sample: drawCloud({ at: [0, 0], radius: 12, caption: '' }) };
  return [
    ...entry('Last move', tracks, LINE, drawTrack),
    ...entry('Path still to go', routes, LINE, drawRoute),
    ...entry('Deployment zone', zones, AREA, drawZone),
    ...(clouds.length > 0 ? [smoke] : []),
  ];
}

/** One for each caption, drawn like the first thing that has it. */
export function listEntries<T>(
  things: readonly T[],
  captionOf: (thing: T) => string,
  draw: (like: T) => Content,
): LegendEntry[] {
  return [...groupBy(things, captionOf)].map(([caption, alike]) => ({
    caption,
    sample: alike.slice(0, 1).map(draw),
  }));
}
