// The ground and its foliage as geometry. Each is cut into tiles, so that what is out of view costs nothing.
import { BufferGeometry, Float32BufferAttribute } from 'three';
import { distinct, groupBy } from '../../../base/collections.js';
import { noise } from '../../../drawing/terrain/scatter.js';
import type { Spot } from '../mesher.js';
import { type Clump, GROWTHS } from './plants.js';
import type { Site } from './site.js';

export const FOLIAGE_COLUMNS = 4;

export const QUAD = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export function quadIndices(quads: number): number[] {
  return Array.from({ length: quads }, (_, quad) =>
    [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner),
  ).flat();
}

function cutIntoTiles<T>(
  { width, depth, isTrue }: Site,
  things: readonly T[],
  spotOf: (thing: T) => Spot | undefined,
): T[][] {
  const side = Math.max(width, depth) / (isTrue ? 8 : 4);
  const tileOf = ([x, , z]: Spot = [0, 0, 0]): string => `${Math.floor(x / side)} ${Math.floor(z / side)}`;
  return [...groupBy(things, (thing) => tileOf(spotOf(thing))).values()];
}

export function groundGeometry(site: Site): BufferGeometry[] {
  const { corners, triangles } = site.relief;
  return cutIntoTiles(site, triangles, ([first]) => corners[first]).map((tile) => {
    const used = distinct(tile.flat());
    const places = new Map(used.map((corner, place) => [corner, place]));
    return new BufferGeometry()
      .setAttribute(
        'position',
        new Float32BufferAttribute(
          used.flatMap((corner) => corners[corner] ?? []),
          3,
        ),
      )
      .setIndex(tile.flat().map((corner) => places.get(corner) ?? 0));
  });
}

export function foliageGeometry(site: Site, clumps: readonly Clump[]): BufferGeometry[] {
  const rows = GROWTHS.length / FOLIAGE_COLUMNS;
  return cutIntoTiles(site, clumps, ({ foot }) => foot).map((tile) => {
    const attribute = (
      size: number,
      of: (clump: Clump, x: number, y: number) => readonly number[],
    ): Float32BufferAttribute => {
      const values = new Float32Array(tile.length * 4 * size);
      tile.forEach((clump, index) =>
        QUAD.forEach(([x, y], corner) => values.set(of(clump, x, y), (4 * index + corner) * size)),
      );
      return new Float32BufferAttribute(values, size);
    };
    const geometry = new BufferGeometry()
      .setAttribute(
        'position',
        attribute(3, ({ foot }) => foot),
      )
      .setAttribute(
        'corner',
        attribute(4, ({ radius, height }, x, y) => [x, y, radius, height / 2]),
      )
      .setAttribute(
        'colour',
        attribute(3, ({ colour }) => colour),
      )
      .setAttribute(
        'uv',
        attribute(2, ({ growth, foot }, x, y) => {
          const cell = GROWTHS.indexOf(growth);
          // Each shows a slightly different part of its picture, so that neighbours are not twins.
          const lean = (noise([foot[0], foot[2]], 51) - 0.5) * 0.03 * (y + 1);
          const across = Math.min(1, Math.max(0, (x + 1) / 2 + lean));
          return [
            ((cell % FOLIAGE_COLUMNS) + across) / FOLIAGE_COLUMNS,
            (Math.floor(cell / FOLIAGE_COLUMNS) + 0.5 - y * 0.49) / rows,
          ];
        }),
      )
      .setIndex(quadIndices(tile.length));
    geometry.computeBoundingSphere();
    if (geometry.boundingSphere)
      geometry.boundingSphere.radius += tile.reduce((most, { height }) => Math.max(most, height), 0);
    return geometry;
  });
}
