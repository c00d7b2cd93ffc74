// The buttons that choose an overlay, and the key to the one that is on.
import { Eye, Footprints, Mountain, Radar, Ruler, ScanSearch } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { tidy } from '../../../geometry/numbers.js';
import { squareAt } from '../../../model/grid-squares.js';
import { BANDS } from '../../../model/order.js';
import { DioramaButton } from '../../board/diorama-switch.js';
import { Button } from '../../ui/button.js';
import { Toggle } from '../../ui/controls.js';
import { BAND_INKS, BAND_NAMES } from '../orders/words.js';
import type { Session } from '../session.js';
import { measureExposure } from './exposure.js';
import { inDanger, inShadow, type Subject } from './overlays.js';

const OVERLAYS = [
  { id: 'reach', icon: Footprints, label: 'Reach', title: 'How far the picked platoon can get this turn' },
  { id: 'sees', icon: Eye, label: 'Sees', title: 'What the picked unit can see, and how likely' },
  {
    id: 'exposure',
    icon: Radar,
    label: 'Exposed',
    title: 'Where known contacts could sight the picked unit',
  },
  {
    id: 'hull-down',
    icon: Mountain,
    label: 'Hull down',
    title: 'The places in reach that show an enemy only a turret',
  },
  { id: 'enemy', icon: ScanSearch, label: 'Enemy', title: 'Where the enemy could still be: an estimate' },
] as const;

export function Toolbar({ session: { view, hand, hold } }: { readonly session: Session }): ReactNode {
  const isSighting = hand.tab === 'sight';
  return (
    <div className="hud left tools" role="group" aria-label="Map tools">
      {OVERLAYS.filter(({ id }) => (id !== 'enemy' && id !== 'hull-down') || view.role === 'side').map(
        ({ id, icon, label, title }) => (
          <Button
            key={id}
            look="quiet"
            icon={icon}
            title={title}
            pressed={hand.overlay === id}
            onClick={() => hold({ overlay: hand.overlay === id ? null : id })}
          >
            {label}
          </Button>
        ),
      )}
      <Button
        look="quiet"
        icon={Ruler}
        title="Test a line of sight"
        aria-label="Sight line"
        pressed={isSighting}
        onClick={() => hold({ tab: isSighting ? 'desk' : 'sight', aim: null })}
      >
        Line
      </Button>
      <DioramaButton />
    </div>
  );
}

export function Legend({
  session: { view, hand, hold },
  subject,
}: {
  readonly session: Session;
  readonly subject: Subject | undefined;
}): ReactNode {
  if (hand.overlay === 'reach')
    return (
      subject &&
      view.battlefield.rules.movement.bands.value && (
        <div className="hud bottom legend reach-key small">
          {BANDS.toReversed().map((band) => (
            <span key={band}>
              <i style={{ background: BAND_INKS[band] }} /> {BAND_NAMES[band]}
            </span>
          ))}
        </div>
      )
    );
  if (hand.overlay === null) return null;
  if (!subject) return <p className="hud bottom legend small">Pick a unit that is on the table.</p>;
  const isSeeing = hand.overlay === 'sees';
  if (!isSeeing && subject.view.contacts.every(({ knockedOut }) => knockedOut))
    return (
      <p className="hud bottom legend small">
        You know of no enemy yet, which does not mean that none can see you.
      </p>
    );
  const shades = [0, 0.1, 0.3, 0.5, 0.7, 1].map(isSeeing ? inShadow : inDanger);
  return (
    <div className="hud bottom legend small">
      <div className="grow">
        <span className="entry-name">
          {isSeeing
            ? `What ${subject.name} sees${subject.hasMoved ? ' after its move' : ''}`
            : `Where ${subject.name} is seen`}
        </span>
        <span className="shades">
          0%
          <span>
            {shades.map(([red, green, blue, alpha], index) => (
              <i key={index} style={{ background: `rgb(${red} ${green} ${blue} / ${alpha / 255})` }} />
            ))}
          </span>
          100%
        </span>
        {!isSeeing && <WayNote subject={subject} />}
      </div>
      <Toggle checked={hand.targetMoves} onChange={(targetMoves) => hold({ targetMoves })}>
        {isSeeing ? 'Target moving' : 'Moving'}
      </Toggle>
    </div>
  );
}

function WayNote({ subject: { view, unit, at, moving, track } }: { readonly subject: Subject }): ReactNode {
  const way = useMemo(
    () => measureExposure({ view, unit, at, moving, track }),
    [view, unit, at, moving, track],
  );
  if (!way) return null;
  const worst = way.chance > 0 ? `, worst at ${squareAt(view.battlefield, way.worst).name}` : '';
  return (
    <p>
      On this move: <b>{Math.ceil(tidy(100 * way.chance))}%</b>
      {worst}
    </p>
  );
}
