// Each model's letter, pinned to its symbol. With the silhouette it gives the label, however crowded the map is.
import type { ReactNode } from 'react';
import type { SideStyle } from '../../drawing/inks.js';
import { onPaper } from '../../drawing/sheet.js';
import type { Point } from '../../geometry/point.js';
import { useSheet } from '../board/sheet.js';

export interface Lettered {
  readonly label: string;
  readonly at: Point;
  readonly style: SideStyle;
}

export function Letters({ models }: { readonly models: readonly Lettered[] }): ReactNode {
  const sheet = useSheet();
  const size = 11 + 3 * sheet.grain;
  return (
    <g aria-hidden fontSize={size * 0.85} fontWeight={600} textAnchor="middle">
      {models.map(({ label, at, style }) => {
        const letter = label.slice(label.lastIndexOf(' ') + 1);
        const width = size * (0.45 + 0.55 * letter.length);
        const [x, y] = onPaper(sheet, at);
        const [left, top] = [x + 7 * sheet.grain, y - 4 * sheet.grain - size];
        return (
          <g key={label} data-model={label}>
            <rect
              x={left}
              y={top}
              width={width}
              height={size}
              rx={style.corner}
              fill={style.ink}
              stroke="#fffdf6"
            />
            <text x={left + width / 2} y={top + size * 0.8} fill="#fff">
              {letter}
            </text>
          </g>
        );
      })}
    </g>
  );
}
