import type { ReactNode } from 'react';
import type { Point } from '../../geometry/point.js';
import type { View } from '../../model/view.js';
import { writeReport } from '../../report/dispatch.js';

export interface DispatchProps {
  readonly view: View;
  /** Points out places on the board. */
  readonly onShow: (points: readonly Point[]) => void;
}

/** The last turn as the seat knows it, or its briefing before the first. */
export function Dispatch({ view }: DispatchProps): ReactNode {
  return <p>{writeReport(view)}</p>;
}
