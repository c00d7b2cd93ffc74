// The board in three dimensions. It takes the flat board's marks and gestures as they are, and adds its own cameras.
import { Camera, type LucideIcon, ScanEye, Tags } from 'lucide-react';
import {
  type ComponentProps,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type Bounds, type Point, samePlace } from '../../geometry/point.js';
import type { View } from '../../model/view.js';
import type { BoardControl } from '../board/control.js';
import type { Handlers, Steering } from '../board/gestures.js';
import { SheetContext, sheetAt } from '../board/sheet.js';
import { Landmarks } from '../board/situation.js';
import { keyOf } from '../board/tokens.js';
import { useWatched, Watched } from '../browser/watched.js';
import type { Playback } from '../playback/playback.js';
import { Button } from '../ui/button.js';
import { toast } from '../ui/notices.js';
import './diorama.css';
import { savePicture } from './picture.js';
import type { Showing } from './render/stage.js';
import { type Diorama, dioramaOf, type Figure } from './scene/diorama.js';
import { filmOf } from './scene/film.js';
import { controlOf, steeringOf } from './steering.js';
import { TurretBar } from './turret-bar.js';
import { useStage } from './use-stage.js';

export interface DioramaSubject {
  /** A view, or what describes something else. It is read again only when it is another object. */
  readonly subject: View | (() => Diorama);
  readonly playback?: Pick<Playback, 'player' | 'murk'>;
  /** The unit that is in hand. */
  readonly picked?: string;
  /** Where a unit would stand after its drafted move. */
  readonly standingOf?: (unit: string) => { readonly at: Point; readonly look: number } | undefined;
}

export interface DioramaControl extends BoardControl {
  readonly steering: Steering;
}

interface DioramaBoardProps extends DioramaSubject {
  readonly ref: Ref<DioramaControl | undefined>;
  readonly onClose: () => void;
  readonly handlers: Handlers;
  readonly opening: () => Bounds | undefined;
  readonly cursor: string | undefined;
  readonly tint: ReactNode;
  readonly children: ReactNode;
}

const UNSET = new Watched(0);

export function DioramaBoard(props: DioramaBoardProps): ReactNode {
  const { ref, subject, playback, picked, standingOf, onClose, handlers, opening, cursor, tint, children } =
    props;
  const [viewport, labels, marks] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const [isInTurret, setInTurret] = useState(false);
  const [isAfterMove, setAfterMove] = useState(true);
  const [hasLabels, setLabels] = useState(true);
  // A unit that is picked afterwards takes the place of the one that was chosen here.
  const [chosen, choose] = useState<{ readonly key: string; readonly over: string | undefined }>();
  const diorama = useMemo(() => (typeof subject === 'function' ? subject() : dioramaOf(subject)), [subject]);
  const player = playback?.player;
  const film = useMemo(
    () => player && filmOf(player.timeline, player.backdrop, diorama, playback.murk),
    [player, diorama, playback?.murk],
  );

  const lookouts = useMemo(
    () => (film?.(0) ?? diorama).figures.filter(({ isLookout }) => isLookout),
    [film, diorama],
  );
  const wanted = [
    picked === undefined || chosen?.over === picked ? chosen?.key : undefined,
    keyOf({ id: picked ?? '', isContact: false }),
    chosen?.key,
  ];
  const unit = wanted.map((key) => lookouts.find((each) => keyOf(each) === key)).find(Boolean) ?? lookouts[0];
  const lookout = isInTurret ? unit : undefined;
  const end = lookout && !film ? standingOf?.(lookout.id) : undefined;
  const hasMove = lookout && end && !samePlace(end.at, lookout.at);
  const [x, y, look] = hasMove && isAfterMove ? [...end.at, end.look] : [];
  const showing = useMemo((): Showing => {
    const at: Point | undefined = x === undefined || y === undefined ? undefined : [x, y];
    return {
      diorama,
      hasLabels,
      lookout: lookout && at ? { ...lookout, at, facing: look ?? 0, traverse: 0 } : lookout,
    };
  }, [diorama, hasLabels, lookout, x, y, look]);

  const stage = useStage(
    { viewport, labels, marks },
    {
      showing,
      // From the turret the hand only looks round, and a tap can still skip a playback.
      handlers: lookout && !film ? {} : handlers,
      opening,
      onFail(reason) {
        toast(reason, 'warning');
        onClose();
      },
    },
  );
  useImperativeHandle(ref, () => stage && { ...controlOf(stage), steering: steeringOf(stage) }, [stage]);
  useEffect(() => {
    if (!stage) return undefined;
    if (!film || !player) {
      stage.show(showing);
      return undefined;
    }
    const showMoment = (): void => {
      const time = player.time.get();
      const moment = film(time);
      stage.show(
        {
          ...showing,
          diorama: moment,
          lookout: follow(showing.lookout, moment),
          film: { effects: player.timeline.effects, time },
        },
        true,
      );
    };
    showMoment();
    return player.time.subscribe(showMoment);
  }, [stage, showing, film, player]);

  const scale = useWatched(stage?.marksScale ?? UNSET);
  const sheet = useMemo(() => sheetAt(diorama.battlefield, scale), [diorama.battlefield, scale]);
  return (
    <>
      <div
        ref={viewport}
        className="viewport diorama"
        style={{ cursor: lookout ? undefined : cursor }}
        tabIndex={0}
        role="application"
        aria-label={
          lookout
            ? 'The view from the turret. Arrow keys look round, and plus and minus magnify.'
            : 'The table in 3D. Arrow keys pan, or with Shift go round it. Plus and minus zoom, and Enter picks the spot in the middle.'
        }
      >
        <div ref={labels} className="diorama-labels" />
        {!stage && <p role="status">Setting up the table…</p>}
      </div>
      <div ref={marks} className="diorama-marks" aria-hidden>
        {scale > 0 && (
          <SheetContext value={sheet}>
            {tint}
            <svg className="marks" data-scale={scale}>
              {player ? <Landmarks view={player.backdrop} /> : children}
            </svg>
          </SheetContext>
        )}
      </div>
      {stage && lookout && (
        <TurretBar
          stage={stage}
          lookouts={lookouts}
          lookout={lookout}
          onChoose={(key) => choose({ key, over: picked })}
          hasEnemies={diorama.figures.some(({ side }) => side !== lookout.side)}
          isAfterMove={hasMove ? isAfterMove : undefined}
          onAfterMove={setAfterMove}
        />
      )}
      {stage && (
        <div className="hud diorama-tools" role="group" aria-label="3D tools">
          <Tool
            name="Turret"
            icon={ScanEye}
            label="From the turret"
            disabled={!unit}
            {...(!unit && { title: 'Put a unit on the table to look from its turret' })}
            pressed={lookout !== undefined}
            onClick={() => setInTurret(!lookout)}
          />
          <Tool
            name="Labels"
            icon={Tags}
            label="Labels and marks"
            pressed={hasLabels}
            onClick={() => setLabels(!hasLabels)}
          />
          <Tool
            name="Picture"
            icon={Camera}
            label="Save a picture"
            onClick={() => savePicture(stage, diorama)}
          />
        </div>
      )}
    </>
  );
}

interface ToolProps extends ComponentProps<typeof Button> {
  readonly icon: LucideIcon;
  readonly label: string;
}

/** Its `name` is shown where there is room. */
function Tool({ name, label, ...rest }: ToolProps): ReactNode {
  return (
    <Button look="quiet" aria-label={label} title={label} {...rest}>
      <span>{name}</span>
    </Button>
  );
}

/** The eye rides with its unit through a playback. */
function follow(lookout: Figure | undefined, { figures }: Diorama): Figure | undefined {
  return lookout && (figures.find((figure) => keyOf(figure) === keyOf(lookout)) ?? lookout);
}
