// The light and the weather: the colours of sun and sky, how far one can see, and where the ground is lit.
import { DataTexture, LinearFilter } from 'three';
import { clamp } from '../../../geometry/numbers.js';
import { boundsOf, type Point } from '../../../geometry/point.js';
import { contains } from '../../../geometry/polygon.js';
import { CLEAR_DAY, type Light, type Weather } from '../../../model/conditions.js';
import { figuresOfLight, figuresOfWeather } from '../../../rules/conditions/figures.js';
import { terrainOf } from '../../../terrain/terrain.js';
import { blend, type Rgb, rgb, shade } from '../colour.js';
import type { Site } from '../land/site.js';
import { type Diorama, type Figure, isGhost } from '../scene/diorama.js';
import type { Materials } from './materials.js';

export interface Air {
  readonly sunlight: Rgb;
  readonly skylight: Rgb;
  readonly haze: Rgb;
  readonly zenith: Rgb;
  readonly cloud: Rgb;
}

const LIGHTS: Readonly<Record<Light, Air>> = {
  day: {
    sunlight: [0.72, 0.66, 0.54],
    skylight: [0.58, 0.61, 0.67],
    haze: rgb(0xd2dfe4),
    zenith: rgb(0x5b93cf),
    cloud: rgb(0xf6f4ef),
  },
  dusk: {
    sunlight: [0.62, 0.36, 0.16],
    skylight: [0.36, 0.35, 0.48],
    haze: rgb(0xd99c74),
    zenith: rgb(0x3a4276),
    cloud: rgb(0xb9808a),
  },
  moonlight: {
    sunlight: [0.17, 0.23, 0.33],
    skylight: [0.17, 0.23, 0.4],
    haze: rgb(0x263657),
    zenith: rgb(0x0a122b),
    cloud: rgb(0x34425f),
  },
  night: {
    sunlight: [0.06, 0.09, 0.14],
    skylight: [0.15, 0.2, 0.35],
    haze: rgb(0x141c33),
    zenith: rgb(0x04060f),
    cloud: rgb(0x151b2b),
  },
};

/** How much of the sun is hidden, and the colour of the air by day. */
const WEATHERS: Readonly<Record<Weather, readonly [overcast: number, haze: number]>> = {
  clear: [0, 0xd2dfe4],
  fog: [0.9, 0xd0d5d6],
  mist: [0.65, 0xd6dcdd],
  rain: [0.75, 0x9aa5ac],
  'heavy-rain': [0.95, 0x7c878f],
  snow: [0.6, 0xd3dae3],
  'heavy-snow': [0.9, 0xcbd3dd],
  hot: [0, 0xeee2c8],
  heatwave: [0, 0xf3dfb8],
};

/** In metres, on a clear day. */
const HORIZON = 9000;
const FIELD_SIDE = 256;
/** In metres: a nearer plant would fill the picture. */
const ARMS_LENGTH = 9;
const MURK = 0.5;

export function airOf({
  conditions: { light, weather } = CLEAR_DAY,
}: Diorama): Air & { readonly overcast: number } {
  const { sunlight, skylight, haze, zenith, cloud } = LIGHTS[light];
  const [overcast, tone] = WEATHERS[weather];
  const thick =
    light === 'day' ? rgb(tone) : blend(haze, shade(rgb(tone), skylight[1] * 1.3), overcast * 0.8);
  const isWet = weather.includes('rain');
  return {
    overcast,
    sunlight: shade(sunlight, 1 - overcast * 0.7),
    skylight: shade(skylight, 1 + overcast * (isWet ? 0.1 : 0.36)),
    haze: thick,
    zenith: blend(zenith, shade(thick, 0.92), Math.min(1, overcast * 1.4)),
    cloud: blend(cloud, shade(thick, isWet ? 0.86 : 1), Math.min(1, overcast * 1.3)),
  };
}

/** In metres: how far the weather lets a unit see. Undefined if it sets no limit. */
function sightIn({ battlefield: { rules }, conditions }: Diorama, isAided?: boolean): number | undefined {
  const { sight, aidedSight } = figuresOfWeather(rules, conditions?.weather);
  const limit = isAided ? aidedSight : sight;
  return limit && limit.value * rules.scale.metresPerUnit.value;
}

/** In metres: how far the rules let a unit see out of the foliage that it stands in. */
function seeOutFrom(at: Point, { battlefield, metresPerUnit }: Site): number {
  const { seeOutDepth, bocageReach, bocageOpening } = battlefield.rules.sighting;
  const terrain = terrainOf(battlefield);
  const isInCover = terrain.screensAt(at, 0).some(({ kind }) => kind.seeOut?.value);
  const depth = isInCover
    ? seeOutDepth.value
    : terrain.isNearBocage(at, bocageReach.value)
      ? bocageOpening.value
      : 0;
  return Math.max(ARMS_LENGTH, depth * metresPerUnit);
}

export class Atmosphere {
  private readonly cells = new Uint8Array(4 * FIELD_SIDE * FIELD_SIDE);
  private readonly field = Object.assign(new DataTexture(this.cells, FIELD_SIDE, FIELD_SIDE), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
  });

  constructor(private readonly materials: Materials) {
    materials.shared.field.value = this.field;
  }

  /** `lookout` is the unit whose turret the camera is in. */
  show(diorama: Diorama, site: Site, lookout: Figure | undefined): void {
    const { shared } = this.materials;
    const air = airOf(diorama);
    for (const name of ['sunlight', 'skylight', 'haze', 'zenith', 'cloud'] as const)
      shared[name].value.set(...air[name]);
    shared.overcast.value = air.overcast * 0.3;
    shared.isOutdoors.value = site.isTrue;
    shared.clearing.value = 10.5 * site.bulk;
    shared.seeOut.value = lookout ? seeOutFrom(lookout.at, site) : 0;
    shared.span.value.set(site.width, site.depth);
    const sight = lookout && sightIn(diorama, lookout.isAided);
    // A target at the limit of sight is all but lost, and the fog is whole a little beyond.
    shared.fog.value.set(site.isTrue ? 1 / (sight ? sight * 1.12 : HORIZON) : 0, 1);
    if (site.isTrue) shared.grain.value.set(1 / 46, 1 / 3.3, 1.2 * site.bulk);
    else shared.grain.value.set(1 / 330, 1 / 120, 1.7 * site.bulk ** 2).divideScalar(site.bulk);
    shared.hasField.value = !site.isTrue || diorama.conditions !== undefined;
    if (shared.hasField.value) this.paintField(diorama, site, lookout);
  }

  dispose(): void {
    this.field.dispose();
  }

  private paintField(diorama: Diorama, site: Site, lookout: Figure | undefined): void {
    const { battlefield, conditions, pools = [], figures, zone } = diorama;
    const { cells } = this;
    const [across, down] = [battlefield.table.width / FIELD_SIDE, battlefield.table.depth / FIELD_SIDE];
    const eachCell = (
      points: readonly Point[],
      margin: number,
      visit: (cell: number, x: number, y: number) => void,
    ): void => {
      const { west, north, east, south } = boundsOf(points, margin);
      for (let row = Math.max(0, Math.floor(north / down)); row < Math.min(FIELD_SIDE, south / down); row++)
        for (
          let column = Math.max(0, Math.floor(west / across));
          column < Math.min(FIELD_SIDE, east / across);
          column++
        )
          visit(4 * (row * FIELD_SIDE + column), (column + 0.5) * across, (row + 0.5) * down);
    };
    /** The fourth part is turned over at the end, so that an opening in the murk is drawn as a light is. */
    const addDisc = (part: number, at: Point, radius: number, strength: number, softness = 0.2): void =>
      eachCell([at], radius * (1 + softness), (cell, x, y) => {
        const out = Math.sqrt((x - at[0]) ** 2 + (y - at[1]) ** 2) / radius;
        const value = 255 * strength * clamp((1 + softness - out) / (2 * softness), 0, 1);
        cells[cell + part] = Math.max(cells[cell + part] ?? 0, value);
      });

    cells.fill(0);
    const eyes = lookout ? [{ at: lookout.at, aided: lookout.isAided }] : diorama.eyes;
    const nightSight = figuresOfLight(battlefield.rules, conditions?.light).sight?.value;
    const dark = conditions?.light === 'dusk' ? 0.35 : 1;
    if (nightSight) {
      for (const { at } of eyes) addDisc(0, at, nightSight, 0.24 * dark);
      for (const { at, radius, from } of pools)
        addDisc(from === 'fire' ? 1 : 0, at, radius, 0.85 * dark, 0.3);
    }
    const isMurky = !site.isTrue && sightIn(diorama) !== undefined;
    if (isMurky)
      for (const { at, aided } of eyes)
        addDisc(3, at, (sightIn(diorama, aided) ?? 0) / site.metresPerUnit, 0.84);
    if (zone && conditions && !site.isTrue)
      eachCell(zone, 0, (cell, x, y) => {
        if (!contains(zone, [x, y])) return;
        cells[cell + 3] = 214;
        if (nightSight) cells[cell] = 60 * dark;
      });
    for (let cell = 3; cell < cells.length; cell += 4)
      cells[cell] = isMurky ? MURK * (255 - (cells[cell] ?? 0)) : 0;
    for (const figure of site.isTrue ? [] : figures)
      if (!isGhost(figure)) addDisc(2, figure.at, (30 * site.bulk) / site.metresPerUnit, 1, 0.3);
    this.field.needsUpdate = true;
  }
}
