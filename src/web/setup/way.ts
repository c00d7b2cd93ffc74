import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SourceFile } from '../../formats/encoding.js';
import type { Scenario } from '../../model/scenario.js';

export interface WayProps {
  /** A shipped scenario's name, or the id of one of the user's own or of a quick battle. */
  readonly id: string;
  readonly file: SourceFile;
  readonly scenario: Scenario;
  /** Whether looking at a side before choosing it must give away nothing of its force. */
  readonly hidesForces?: boolean;
}

/** A way to play. Its form ends in a `Start`. */
export interface Way {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly Form: ComponentType<WayProps>;
}
