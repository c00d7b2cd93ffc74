// The terrain, with its names and grid.
import { range } from 'es-toolkit';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { rimOf } from '../../drawing/combat/objectives.js';
import { drawGridLines } from '../../drawing/frame/grid.js';
import { INK } from '../../drawing/inks.js';
import { drawPlaceNames, type PlaceNames } from '../../drawing/labels/place-names.js';
import { boxAround, lineworkOf, Space } from '../../drawing/labels/space.js';
import { SANS } from '../../drawing/lettering.js';
import { onPaper, sheetOf } from '../../drawing/sheet.js';
import { type Content, element, group, type Markup, text } from '../../drawing/svg.js';
import { drawTerrain } from '../../drawing/terrain/layer.js';
import { drawTextures } from '../../drawing/terrain/textures.js';
import type { Point } from '../../geometry/point.js';
import { cached } from '../../base/collections.js';
import { columnName, rowName, spacingOf } from '../../model/grid-squares.js';
import type { Battlefield } from '../../model/scenario.js';

/** In the sheet's pixels: a unit or a flag, while the whole table is in view. */
const ROOM_FOR_A_SYMBOL = 40;

/** In the corner of each square, for when the table's edges are out of view. */
function drawSquareNames(battlefield: Battlefield): Markup {
  const sheet = sheetOf(battlefield);
  const side = spacingOf(sheet, battlefield.rules.unit).step * sheet.scale;
  const along = (length: number): number[] => range(Math.round(length / side));
  return group(
    { fill: INK.grid, 'fill-opacity': 0.5, 'font-family': SANS, 'font-size': 8.5 },
    along(sheet.height).map((row) =>
      along(sheet.width).map((column) =>
        text([column * side + 2.5, row * side + 9], {}, columnName(column) + rowName(row)),
      ),
    ),
  );
}

const terrainOn = cached(drawTerrain);

/** A unit, or an objective with its ring. */
export interface Occupant {
  readonly at: Point;
  readonly radius?: number;
}

/** In the pixels of the battlefield's own sheet. */
export function letterPlaces(battlefield: Battlefield, occupants: readonly Occupant[]): PlaceNames {
  const sheet = sheetOf(battlefield);
  const terrain = terrainOn(battlefield);
  const space = new Space(sheet);
  for (const { at } of occupants) space.take(boxAround(onPaper(sheet, at), ROOM_FOR_A_SYMBOL));
  const rings = occupants.flatMap(({ at, radius }) =>
    radius ? { points: rimOf({ at: onPaper(sheet, at), radius: radius * sheet.scale }), width: 6 } : [],
  );
  return drawPlaceNames(battlefield, terrain, {
    space,
    linework: lineworkOf(sheet, [...rings, ...terrain.edges]),
  });
}

function drawGround(battlefield: Battlefield, names: Content): Markup {
  const sheet = sheetOf(battlefield);
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${sheet.width} ${sheet.height}`,
      fill: INK.black,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    drawTextures(),
    terrainOn(battlefield).markup,
    group({ opacity: 0.55 }, drawGridLines(sheet, spacingOf(sheet, battlefield.rules.unit))),
    drawSquareNames(battlefield),
    names,
  );
}

interface GroundProps {
  readonly battlefield: Battlefield;
  /** Without its place names, for a board that sets them round its units. */
  readonly isBare?: boolean;
}

/** It is a picture rather than a few thousand elements, which the browser would look through in every frame. */
export const Ground = memo(function Ground({ battlefield, isBare }: GroundProps): ReactNode {
  const picture = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const { svg } = drawGround(battlefield, isBare ? undefined : letterPlaces(battlefield, []).markup);
    const address = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    picture.current?.setAttribute('src', address);
    return () => URL.revokeObjectURL(address);
  }, [battlefield, isBare]);
  return <img ref={picture} className="ground" alt="" />;
});
