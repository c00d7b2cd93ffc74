import type { ReactNode } from 'react';
import { onPaper } from '../../drawing/sheet.js';
import type { Point } from '../../geometry/point.js';
import { useSheet } from '../board/sheet.js';
import './dispatch.css';

/** For the board's children: rings round the places that a dispatch points out. */
export function Spotlight({ points }: { readonly points: readonly Point[] }): ReactNode {
  const sheet = useSheet();
  return (
    <g key={points.join()} className="spotlight" aria-hidden>
      {points.map((point, index) => {
        const [cx, cy] = onPaper(sheet, point);
        return <circle key={index} cx={cx} cy={cy} r={8 + 11 * sheet.grain} />;
      })}
    </g>
  );
}
