// Houses where the flat map has its roofs, and a church in each village of any size.
import { areTooManyHouses, buildHouses } from '../../../drawing/terrain/housing.js';
import { WAYS } from '../../../drawing/terrain/layer.js';
import { noise } from '../../../drawing/terrain/scatter.js';
import { clamp, least } from '../../../geometry/numbers.js';
import { centreOf, distance, type Point } from '../../../geometry/point.js';
import { pick, type Rgb, rgb, shade } from '../colour.js';
import { Mesher, type Spot } from '../mesher.js';
import { coarsen, inMetres, type Landscape, screenOf, shapesLike, thin } from './landscape.js';
import type { Site } from './site.js';

/** As it stands on the table, in metres. */
export interface Dwelling {
  readonly at: Point;
  readonly ridge: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly height: number;
  readonly trueHeight: number;
  readonly isChurch: boolean;
}

/** The rows of the texture of walls. Each is four bays long, with a door in the second. */
export const FACADES = ['house', 'cottage', 'barn', 'church', 'blank'] as const;

const FEWEST_FOR_A_CHURCH = 6;
/** In metres, where the scenery's bulk is 1. */
const PARISH = 900;
const SLATE = rgb(0x5d6570);
const BARNS = [0x9a7b56, 0xb5a88c, 0x86694c];
const BRICK = rgb(0x9c6a4e);

export function dwellingsOf(land: Landscape): Dwelling[] {
  const [shapes, ways] = [shapesLike(land, 'buildings'), shapesLike(land, ...WAYS)];
  const grain = coarsen(land, (tried) => areTooManyHouses(shapes, [], tried));
  if (grain === undefined) return [];
  const villages = buildHouses(shapes, ways, grain).map((houses, index) => {
    const shape = shapes[index];
    const trueHeight = (shape && screenOf(land, shape).height) || 8;
    return houses.map(({ at, ridge, halfLength, halfWidth }) => ({
      at: inMetres(land, at),
      ridge,
      halfLength: halfLength * land.metresPerPixel * 1.12,
      halfWidth: halfWidth * land.metresPerPixel * 1.08,
      height: trueHeight * land.bulk * (1.95 + 0.6 * noise(at, 21)),
      trueHeight,
      isChurch: false,
    }));
  });
  const churches: Dwelling[] = [];
  for (const houses of villages.toSorted((a, b) => b.length - a.length)) {
    if (houses.length < FEWEST_FOR_A_CHURCH || land.climate === 'desert') break;
    const middle = centreOf(houses.map(({ at }) => at));
    const church = least(houses, ({ at }) => distance(at, middle));
    if (church && churches.every(({ at }) => distance(at, church.at) > PARISH * land.bulk))
      churches.push(church);
  }
  return villages.flat().map((house) => ({ ...house, isChurch: churches.includes(house) }));
}

export interface Masonry {
  readonly walls: Mesher;
  readonly roofs: Mesher;
  readonly chimneys: Mesher;
}

/** A house as it was built, and which of the masonry's corners are its own. */
export interface Plot {
  readonly house: Dwelling;
  readonly corners: Readonly<Record<keyof Masonry, readonly [first: number, end: number]>>;
}

export function raiseHouses(site: Site, dwellings: readonly Dwelling[]): { masonry: Masonry; plots: Plot[] } {
  const masonry = { walls: new Mesher(), roofs: new Mesher(), chimneys: new Mesher() };
  const houses = site.isTrue
    ? thin(
        dwellings.toSorted((a, b) => Number(b.isChurch) - Number(a.isChurch)),
        11,
      ).map((house) => ({
        ...house,
        halfLength: clamp(house.halfLength * 0.7, 5, 9),
        halfWidth: clamp(house.halfWidth * 0.6, 3.2, 4.6),
        height: house.trueHeight,
      }))
    : dwellings;
  const { walls, roofs, chimneys } = masonry;
  const plots = houses.map((house): Plot => {
    const [wall, roof, chimney] = [walls.size, roofs.size, chimneys.size];
    const within = (mesher: Mesher, make: () => void): void =>
      mesher.at(site.relief.spotAt(house.at), house.ridge, make);
    within(walls, () => within(roofs, () => within(chimneys, () => raiseHouse(site, house, masonry))));
    return {
      house,
      corners: { walls: [wall, walls.size], roofs: [roof, roofs.size], chimneys: [chimney, chimneys.size] },
    };
  });
  return { masonry, plots };
}

interface Block {
  /** Of its middle, along the ridge. */
  readonly z: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly eaves: number;
}

function raiseHouse({ palette, climate }: Site, house: Dwelling, masonry: Masonry): void {
  const { at, halfLength, halfWidth, height, isChurch } = house;
  const { walls, roofs, chimneys } = masonry;
  const plaster = pick(palette.walls, noise(at, 22));
  const roof =
    isChurch && climate !== 'winter'
      ? SLATE
      : shade(pick(palette.roofs, noise(at, 23)), 0.94 + 0.12 * noise(at, 24));
  if (isChurch) {
    const wall = shade(palette.stone, 1.2);
    const nave = { z: halfLength * 0.25, halfLength: halfLength * 1.1, halfWidth, eaves: height * 0.68 };
    const tower = {
      z: -halfLength,
      halfLength: halfWidth * 0.68,
      halfWidth: halfWidth * 0.68,
      eaves: height * 1.6,
    };
    addWalls(walls, nave, 'church', wall);
    addRoof(masonry, nave, height * 1.15, wall, roof);
    addWalls(walls, { ...tower, eaves: height }, 'blank', wall);
    addWalls(walls, tower, 'church', wall, height);
    const radius = tower.halfWidth * 1.6;
    roofs.lathe(
      [0, tower.eaves, tower.z],
      [
        [0, radius],
        [height * 0.18, radius * 0.6],
        [height * 1.1, 0.01],
      ],
      SLATE,
      4,
      1,
      false,
    );
    return;
  }
  const isBarn = climate !== 'desert' && noise(at, 25) < 0.17;
  const isCottage = climate !== 'temperate' || noise(at, 25) < 0.5;
  const block = { z: 0, halfLength, halfWidth, eaves: height * (isCottage ? 0.42 : 0.6) };
  const wall = isBarn ? pick(BARNS, noise(at, 22)) : plaster;
  addWalls(walls, block, isBarn ? 'barn' : isCottage ? 'cottage' : 'house', wall);
  if (climate === 'desert') {
    chimneys.box([0, block.eaves, 0], [halfWidth * 2.08, height * 0.04, halfLength * 2.06], roof);
    if (noise(at, 26) < 0.4)
      chimneys.lathe(
        [0, block.eaves, 0],
        [
          [0, halfWidth * 0.75],
          [halfWidth * 0.5, halfWidth * 0.58],
          [halfWidth * 0.78, halfWidth * 0.15],
        ],
        wall,
      );
    return;
  }
  const top = height * (isCottage ? 0.88 : 1);
  addRoof(masonry, block, top, wall, roof);
  if (isBarn) return;
  if (noise(at, 28) < 0.35) {
    const wing = { z: 0, halfLength: halfWidth * 0.8, halfWidth: halfWidth * 0.62, eaves: height * 0.4 };
    const origin: Spot = [halfWidth * (noise(at, 29) < 0.5 ? 0.85 : -0.85), 0, halfLength * 0.48];
    walls.at(origin, 90, () =>
      roofs.at(origin, 90, () => {
        addWalls(walls, wing, 'cottage', wall);
        addRoof(masonry, wing, height * 0.7, wall, roof);
      }),
    );
  }
  const side = halfWidth * 0.26;
  chimneys.box(
    [0, top - side, halfLength * (noise(at, 27) < 0.5 ? 0.68 : -0.68)],
    [side, side * 2.2, side * 1.2],
    BRICK,
  );
}

function uvOf(facade: (typeof FACADES)[number], along: number, up: number): Point {
  return [along, (FACADES.indexOf(facade) + 0.98 - 0.96 * up) / FACADES.length];
}

/** They go down into the ground, which may slope. */
function addWalls(
  walls: Mesher,
  block: Block,
  facade: (typeof FACADES)[number],
  colour: Rgb,
  foot = 0,
): void {
  const { z, halfLength, halfWidth, eaves } = block;
  const corners: Point[] = [
    [-halfWidth, z - halfLength],
    [-halfWidth, z + halfLength],
    [halfWidth, z + halfLength],
    [halfWidth, z - halfLength],
  ];
  const bottom = foot || -eaves * 0.08;
  corners.forEach(([x, south], index) => {
    const [nextX = 0, nextSouth = 0] = corners[(index + 1) % 4] ?? [];
    const bays = halfLength < halfWidth * 1.3 ? 0.25 : index % 2 === 0 ? 0.75 : 0.5;
    walls.face(
      [
        [x, bottom, south],
        [nextX, bottom, nextSouth],
        [nextX, eaves, nextSouth],
        [x, eaves, south],
      ],
      colour,
      [0, 0, z],
      [uvOf(facade, 0, 0), uvOf(facade, bays, 0), uvOf(facade, bays, 1), uvOf(facade, 0, 1)],
    );
  });
}

function addRoof(
  { walls, roofs }: Masonry,
  { z, halfLength, halfWidth, eaves }: Block,
  top: number,
  wall: Rgb,
  roof: Rgb,
): void {
  const [out, long] = [halfWidth * 1.14, halfLength + halfWidth * 0.1];
  const drip = eaves - (top - eaves) * 0.14;
  for (const hand of [1, -1]) {
    const end = z + hand * halfLength;
    const gable: Spot[] = [
      [-halfWidth, eaves, end],
      [halfWidth, eaves, end],
      [0, top, end],
    ];
    walls.face(
      gable,
      wall,
      [0, 0, z],
      [uvOf('blank', 0, 0.3), uvOf('blank', 0.5, 0.3), uvOf('blank', 0.25, 0.9)],
    );
    roofs.face(
      [
        [hand * out, drip, z - long],
        [hand * out, drip, z + long],
        [0, top, z + long],
        [0, top, z - long],
      ],
      roof,
      undefined,
      [
        [0, 1],
        [1.5, 1],
        [1.5, 0],
        [0, 0],
      ],
    );
  }
}
