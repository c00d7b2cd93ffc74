// The core of an area: a drum that lies wholly inside it. A line is far quicker to try against that than against
// the outline and the ground, and whatever the core hides, the area hides too.
import { encloses, gapToEdge } from '../geometry/outline.js';
import type { Disc } from '../geometry/point.js';
import type { Piece } from './pieces.js';

export interface Core extends Disc {
  /** In metres above the table. */
  readonly top: number;
  /** Otherwise it is foliage. */
  readonly isBuiltUp: boolean;
}

/** `floor` is no higher than any ground under the piece. A line, or an area bent round its own middle, has no core. */
export function coreOf({ outline, disc: { x, y }, sight, height }: Piece, floor: number): Core | undefined {
  if (sight === 'none' || sight === 'solid' || !encloses(outline, x, y)) return undefined;
  return { x, y, radius: gapToEdge(outline, x, y), top: floor + height, isBuiltUp: sight === 'built-up' };
}
