// The controls of the turret camera, and the binoculars' frame.
import { Binoculars, Crosshair, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { compass, windName } from '../../geometry/compass.js';
import { keyOf } from '../board/tokens.js';
import { useWatched } from '../browser/watched.js';
import { IconButton } from '../ui/button.js';
import { Options } from '../ui/controls.js';
import { BINOCULARS } from './render/cameras.js';
import type { Stage } from './render/stage.js';
import { type Figure } from './scene/diorama.js';
import { lookAtNext } from './steering.js';

interface TurretBarProps {
  readonly stage: Stage;
  readonly lookouts: readonly Figure[];
  readonly lookout: Figure;
  readonly onChoose: (key: string) => void;
  readonly hasEnemies: boolean;
  /** Undefined if it has no move drafted. */
  readonly isAfterMove: boolean | undefined;
  readonly onAfterMove: (isAfterMove: boolean) => void;
}

/** The binoculars' frame comes down past this magnification. */
const NAKED_EYE = 2.5;

export function TurretBar(props: TurretBarProps): ReactNode {
  const { stage, lookouts, lookout, onChoose, hasEnemies, isAfterMove, onAfterMove } = props;
  const { heading, magnification } = useWatched(stage.sight);
  const isAided = magnification > NAKED_EYE;
  return (
    <>
      {isAided && (
        <div className="diorama-binoculars">
          <svg viewBox="-100 -12 200 24" aria-hidden>
            <path d="M-96 0H-12M12 0H96M-96-5V5M-75-3V3M-54-5V5M-33-3V3M33-3V3M54-5V5M75-3V3M96-5V5" />
          </svg>
        </div>
      )}
      <div className="hud bottom diorama-turret" role="group" aria-label="Turret">
        <select
          aria-label="Look from"
          value={keyOf(lookout)}
          onChange={({ target }) => onChoose(target.value)}
        >
          <Options of={lookouts.map((each) => [keyOf(each), `${each.name ?? each.id}: ${each.typeName}`])} />
        </select>
        {isAfterMove !== undefined && (
          <IconButton
            icon={Footprints}
            label="From where its move ends"
            pressed={isAfterMove}
            onClick={() => onAfterMove(!isAfterMove)}
          />
        )}
        <IconButton
          icon={Binoculars}
          label="Binoculars"
          pressed={isAided}
          onClick={() => {
            stage.viewer.zoom((isAided ? 1 : BINOCULARS) / magnification);
            stage.moved(false);
          }}
        />
        <IconButton
          icon={Crosshair}
          label="Turn to the next enemy"
          disabled={!hasEnemies}
          onClick={() => lookAtNext(stage)}
        />
        <output className="small" aria-label="Bearing" aria-live="off">
          {compass(Math.round(heading))}° <span>{windName(heading)}</span>
          {magnification > 1.05 && ` ×${Math.round(magnification)}`}
        </output>
      </div>
    </>
  );
}
