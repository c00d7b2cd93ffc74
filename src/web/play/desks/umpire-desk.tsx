// The umpire sees everything, and can correct, force a turn and rewind.
import { Compass, FastForward, Rewind } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { styleOf } from '../../../drawing/inks.js';
import { onPaper } from '../../../drawing/sheet.js';
import { drawRoute } from '../../../drawing/units/overlays.js';
import { bearing, compass } from '../../../geometry/compass.js';
import type { Point } from '../../../geometry/point.js';
import type { Correction } from '../../../model/command.js';
import { isStanding, type Unit } from '../../../model/force.js';
import { isVehicle, typeOf } from '../../../model/unit-type.js';
import type { UmpireView } from '../../../model/view.js';
import { capitalise, count, listOf, nameOf } from '../../../base/words.js';
import { seatName } from '../../../protocol/seat-name.js';
import { STALLS } from '../../../model/conditions.js';
import { figuresOfWeather } from '../../../rules/conditions/figures.js';
import { canStall, correctUnit } from '../../../rules/corrections.js';
import { giveOrders } from '../../../rules/orders/orders.js';
import { Drawn } from '../../board/drawn.js';
import { useSheet } from '../../board/sheet.js';
import { findUnderPointer } from '../../board/tokens.js';
import { Button } from '../../ui/button.js';
import { Field, Options, Stepper, Toggle } from '../../ui/controls.js';
import { Confirm } from '../../ui/dialog.js';
import type { Edit } from '../draft.js';
import { fireToolsOf } from '../fire-tools.js';
import { snapToTape } from '../orders/destination.js';
import { unitsIn } from '../picking.js';
import type { Desk, Session } from '../session.js';
import { Foot } from './foot.js';

const FLAGS = {
  knockedOut: 'Knocked out',
  pinned: 'Pinned',
  fired: 'Has fired',
  dugIn: 'Dug in',
  deployed: 'Set up',
  bogged: 'Bogged',
  immobilised: 'Immobilised',
} as const;

const PHASE_WORDS = {
  deploy: 'Deployment',
  orders: 'Orders',
  steer: 'Steering',
  roll: 'Dice',
  outcomes: 'Reports of fire',
  over: 'The end',
} as const;

const addCorrection =
  (fresh: Correction): Edit =>
  ({ correct }) => ({
    correct: [
      ...correct.filter(({ unit }) => unit !== fresh.unit),
      { ...correct.find(({ unit }) => unit === fresh.unit), ...fresh },
    ],
  });

function previewCorrections(view: UmpireView, corrections: readonly Correction[]): UmpireView {
  if (corrections.length === 0) return view;
  const change = (unit: Unit): Unit => {
    const correction = corrections.find((each) => each.unit === unit.id);
    return correction ? correctUnit(view.battlefield.rules, view, unit, correction) : unit;
  };
  return { ...view, forces: view.forces.map((force) => ({ ...force, units: force.units.map(change) })) };
}

export function umpireDesk(session: Session<UmpireView>): Desk {
  const { view, draft, hand } = session;
  const { LateReport } = fireToolsOf(view);
  const shown = previewCorrections(view, draft.correct);
  const unit = unitsIn(shown).find(({ id }) => id === hand.unit);
  return {
    label: 'Umpire',
    shown,
    marks: <Routes view={view} />,
    onPress(pointing) {
      if (!unit || !isStanding(unit) || !findUnderPointer(pointing, [unit])) return undefined;
      const to = (at: Point): Edit => addCorrection({ unit: unit.id, at: snapToTape(view.battlefield, at) });
      return {
        move: (at) => session.trial(to(at)),
        end: (at) => session.edit(to(at)),
        cancel: () => session.trial(null),
      };
    },
    panel: (
      <>
        <section className="news">
          <p role="status">
            {PHASE_WORDS[view.phase]}. Not yet ready:{' '}
            <b>{listOf(view.waitingFor.map((seat) => seatName(view, view.seats, seat)))}</b>.
          </p>
          <p className="muted small">The players are told when you act, but not what you change.</p>
        </section>
        <TurnControls key={view.question} session={session} />
        <Corrections session={session} shown={shown} unit={unit} />
        <LateReport session={session} />
      </>
    ),
    foot: (
      <Foot
        session={session}
        label={draft.correct.length > 0 ? `Correct ${count(draft.correct.length, 'unit')}` : 'Correct'}
        holdUp={draft.correct.length > 0 ? undefined : 'Nothing changed yet'}
        onSend={() => void session.send({ kind: 'correct', correct: draft.correct })}
      />
    ),
  };
}

/** Keyed by the question, so that a dialog that is left open cannot act on the next. */
function TurnControls({
  session: { view, draft, send, isBusy },
}: {
  readonly session: Session<UmpireView>;
}): ReactNode {
  const [asking, ask] = useState<'force' | 'rewind' | null>(null);
  const latest = view.phase === 'outcomes' ? view.turn : view.turn + 1;
  const [rewind, setRewind] = useState(1);
  const close = (): void => ask(null);
  return (
    <div className="row">
      <Button className="grow" icon={FastForward} disabled={isBusy} onClick={() => ask('force')}>
        Force the turn
      </Button>
      <Button
        className="grow"
        icon={Rewind}
        disabled={isBusy || view.phase === 'deploy'}
        onClick={() => {
          setRewind(Math.max(1, view.turn));
          ask('rewind');
        }}
      >
        Rewind
      </Button>
      {asking === 'force' && (
        <Confirm
          title="Force the turn?"
          verb="Force it"
          onClose={close}
          onConfirm={() => void send({ kind: 'force' })}
        >
          <p>Everyone is taken as ready, with whatever they have entered so far.</p>
          {draft.correct.length > 0 && (
            <p>Your corrections to {count(draft.correct.length, 'unit')} are made first.</p>
          )}
        </Confirm>
      )}
      {asking === 'rewind' && (
        <Confirm
          title="Rewind the game?"
          verb="Rewind it"
          onClose={close}
          onConfirm={() => void send({ kind: 'rewind', rewind })}
        >
          <p>
            The players give their orders again, and the dice are fresh. They will remember what they have
            seen. Whatever they or you have entered and not sent is dropped.
          </p>
          <Stepper
            label="Back to the orders of turn"
            value={rewind}
            min={1}
            max={latest}
            onChange={setRewind}
          />
        </Confirm>
      )}
    </div>
  );
}

interface CorrectionsProps {
  readonly session: Session<UmpireView>;
  readonly shown: UmpireView;
  readonly unit: Unit | undefined;
}

function Corrections({ session: { view, hold, edit }, shown, unit }: CorrectionsProps): ReactNode {
  const units = unitsIn(shown).filter(({ presence }) => presence !== 'unplaced');
  const type = unit && typeOf(view.types, unit);
  const flags = (Object.keys(FLAGS) as (keyof typeof FLAGS)[]).filter((flag) =>
    flag === 'deployed'
      ? type?.crewed
      : (flag !== 'bogged' && flag !== 'immobilised') || (type && isVehicle(type)),
  );
  const before = unitsIn(view).find(({ id }) => id === unit?.id);
  const { freezesUpTo, overheatsUpTo } = figuresOfWeather(view.battlefield.rules, view.conditions?.weather);
  const stalls = STALLS.filter(
    (cause) =>
      before?.stall?.cause === cause ||
      ((cause === 'frozen' ? freezesUpTo : overheatsUpTo) && type && canStall(type, cause)),
  );
  const change = (fields: Omit<Correction, 'unit'>): void =>
    unit && edit(addCorrection({ unit: unit.id, ...fields }));
  const face = ({ at }: { at: Point }): void =>
    change({ facing: compass(Math.round(bearing(unit?.at ?? at, at))) });
  return (
    <>
      <Field label="Correct a unit" hint={unit ? 'Drag it on the map to where it really stands.' : undefined}>
        <select
          value={unit?.id ?? ''}
          onChange={({ target }) =>
            hold({
              unit: target.value || null,
              platoons: units.filter(({ id }) => id === target.value).map(({ platoon }) => platoon),
            })
          }
        >
          <option value="">Pick one here or on the map</option>
          <Options
            of={units.map((each) => [each.id, `${nameOf(each)} (${typeOf(view.types, each).name})`])}
          />
        </select>
      </Field>
      {unit && (
        <div className="row">
          <Button
            icon={Compass}
            onClick={() => hold({ aim: { prompt: 'Pick the way that it faces', pick: face } })}
          >
            Face
          </Button>
          {flags.map((flag) => (
            <Toggle key={flag} checked={unit[flag]} onChange={(on) => change({ [flag]: on })}>
              {FLAGS[flag]}
            </Toggle>
          ))}
          {stalls.map((cause) => (
            <Toggle
              key={cause}
              checked={unit.stall?.cause === cause}
              onChange={(on) => change({ [cause]: on })}
            >
              {capitalise(cause)}
            </Toggle>
          ))}
          {unit.unready !== undefined && (
            <Toggle checked={unit.unready} onChange={(unready) => change({ unready })}>
              Unready
            </Toggle>
          )}
          <Toggle checked={unit.presence === 'gone'} onChange={(gone) => change({ gone })}>
            Off the table
          </Toggle>
        </div>
      )}
    </>
  );
}

/** Both sides' paths, under the orders that they have sent so far. */
const Routes = memo(function Routes({ view }: { readonly view: UmpireView }): ReactNode {
  const sheet = useSheet();
  const routes = view.forces.flatMap((force) => {
    const ordered = giveOrders({ ...force, battlefield: view.battlefield, types: view.types }, force.orders);
    return (ordered.ok ? ordered.value : force).units.map(({ at, route, knockedOut }) =>
      at && route && !knockedOut
        ? drawRoute({
            style: styleOf(view.sides, force.side),
            points: [at, ...route.path].map((point) => onPaper(sheet, point)),
          })
        : undefined,
    );
  });
  return <Drawn aria-hidden content={routes} />;
});
