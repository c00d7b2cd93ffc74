// What a map has round its edge: the names of its squares, and a scale.
import { memo, type ReactNode } from 'react';
import { sheetOf } from '../../drawing/sheet.js';
import { roundStep } from '../../geometry/numbers.js';
import { columnName, rowName, spacingOf } from '../../model/grid-squares.js';
import type { Battlefield } from '../../model/scenario.js';
import { figure } from '../../base/words.js';
import { useSheet } from './sheet.js';

const SHORTEST_BAR = 56;
const ROOM_FOR_A_NAME = 13;

interface MarginProps {
  readonly battlefield: Battlefield;
}

export const SquareNames = memo(function SquareNames({ battlefield }: MarginProps): ReactNode {
  const { width, height, scale } = useSheet();
  const square = spacingOf(sheetOf(battlefield), battlefield.rules.unit).step * scale;
  const middles = (length: number): number[] =>
    Array.from({ length: Math.round(length / square) }, (_, index) =>
      Math.min(length, (index + 0.5) * square),
    );
  const isNamed = (index: number): boolean => index % Math.ceil(ROOM_FOR_A_NAME / square) === 0;
  return (
    <g className="square-names" aria-hidden>
      {middles(width).map((x, index) => (
        <text key={x} x={x} y={-8}>
          {isNamed(index) && columnName(index)}
        </text>
      ))}
      {middles(height).map((y, index) => (
        <text key={y} x={-12} y={y + 4}>
          {isNamed(index) && rowName(index)}
        </text>
      ))}
    </g>
  );
});

export function ScaleBar({ battlefield: { rules } }: MarginProps): ReactNode {
  const { scale } = useSheet();
  const length = roundStep(SHORTEST_BAR / scale);
  return (
    <div className="scale-bar">
      <div style={{ width: length * scale }} />
      {figure(length)} {rules.unit} · {Math.round(length * rules.scale.metresPerUnit.value)} m
    </div>
  );
}
