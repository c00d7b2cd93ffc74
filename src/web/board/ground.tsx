// The terrain, with its names and grid.
import { memo, type ReactNode } from 'react';
import { drawGridLines, spacingOf } from '../../drawing/frame/grid.js';
import { drawPlaceNames } from '../../drawing/labels/place-names.js';
import { lineworkOf, Space } from '../../drawing/labels/space.js';
import { sheetOf } from '../../drawing/sheet.js';
import { group, type Markup } from '../../drawing/svg.js';
import { drawTerrain } from '../../drawing/terrain/layer.js';
import { drawTextures } from '../../drawing/terrain/textures.js';
import { cached } from '../../model/collections.js';
import type { Battlefield } from '../../model/scenario/scenario.js';
import { Drawn } from './drawn.js';

const drawGround = cached((battlefield: Battlefield): Markup => {
  const sheet = sheetOf(battlefield);
  const terrain = drawTerrain(battlefield);
  const room = { space: new Space(sheet), linework: lineworkOf(sheet, terrain.edges) };
  return group(
    { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    drawTextures(),
    terrain.markup,
    group({ opacity: 0.55 }, drawGridLines(sheet, spacingOf(sheet, battlefield.rules.unit))),
    drawPlaceNames(battlefield, terrain, room),
  );
});

/** It fills whatever holds it. */
export const Ground = memo(function Ground({
  battlefield,
}: {
  readonly battlefield: Battlefield;
}): ReactNode {
  const { width, height } = sheetOf(battlefield);
  return (
    <svg className="ground" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <Drawn content={drawGround(battlefield)} />
    </svg>
  );
});
