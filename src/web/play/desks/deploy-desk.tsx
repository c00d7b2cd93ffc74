// The seat is asked to put its units in its zone.
import { Compass } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { isSame } from '../../../base/collections.js';
import { styleOf } from '../../../drawing/inks.js';
import { onPaper } from '../../../drawing/sheet.js';
import { closedPath } from '../../../drawing/svg.js';
import { bearing, compass } from '../../../geometry/compass.js';
import { distance, type Point } from '../../../geometry/point.js';
import type { Placement } from '../../../model/command.js';
import type { Unit } from '../../../model/force.js';
import { problemsOf } from '../../../base/result.js';
import { typeOf } from '../../../model/unit-type.js';
import type { SideView } from '../../../model/view.js';
import { deployByDefault, listUnplaced } from '../../../rules/orders/deployment.js';
import type { Drag, Pointing } from '../../board/gestures.js';
import { useSheet } from '../../board/sheet.js';
import { findUnderPointer } from '../../board/tokens.js';
import { counsel } from '../../bot/bot.js';
import { randomKey } from '../../browser/random.js';
import { nameOf } from '../../../base/words.js';
import { Button } from '../../ui/button.js';
import { Field, Options, Toggle } from '../../ui/controls.js';
import { Problems, toast } from '../../ui/notices.js';
import type { Edit } from '../draft.js';
import { rewordProblems } from '../orders/words.js';
import { PickedHead, PlatoonList, type PlatoonRow, UnitChoice } from '../roster/platoon-list.js';
import { type Desk, EMPTY_HANDED, type Session } from '../session.js';
import { Foot } from './foot.js';
import { News } from './news.js';
import {
  previewPlacements,
  lineUp,
  nearestSpot,
  placeableIn,
  placementOf,
  showTeamMates,
  spreadOut,
  mergePlacements,
  isUnit,
} from './placing.js';
import { ThinkingButton } from './thinking-button.js';
import { describeArrival } from '../../../report/scripting.js';
import { layWorks } from '../../../rules/works/laying.js';
import { dragLaid, findHeldStock, HeldMark, layAt, LayingPanel, listUnlaid, StockList } from './laying.js';

const NO_BOT =
  'The bot could not be asked. Without it, units go in the middle of your zone, and any mines or works are left for you to lay.';

const addPlacements =
  (fresh: readonly Placement[]): Edit =>
  ({ deploy }) => ({ deploy: mergePlacements(deploy, fresh) });

export function deployDesk(session: Session<SideView>): Desk {
  const { view, draft, hand, hold } = session;
  const force = previewPlacements(view, draft.deploy);
  const laid = layWorks(view, view.works, draft.deploy);
  const works = laid.ok ? laid.value : view.works;
  const shown: SideView = showTeamMates({ ...view, ...(force.ok && force.value), works });
  const [stock, unlaid] = [findHeldStock(session), listUnlaid(shown)];
  const isLaying = stock !== undefined || placeableIn(view, draft.deploy).length === 0;
  const placeable = placeableIn(view, draft.deploy);
  const waiting = listUnplaced(shown.units, view.commanded);
  const picked = placeable.filter(
    ({ id, platoon }) => hand.platoons.includes(platoon) && (hand.unit ?? id) === id,
  );
  const rows = view.platoons
    .filter(({ id }) => placeable.some(({ platoon }) => platoon === id))
    .map((platoon): PlatoonRow => {
      const left = waiting.filter((unit) => unit.platoon === platoon.id).length;
      const when = platoon.arrives > 1 ? `. Arrives ${describeArrival(platoon)}` : '';
      return {
        platoon,
        summary: `${left > 0 ? `${left} to place` : 'Placed'}${when}`,
        state: left > 0 ? undefined : 'done',
      };
    });

  const onTap = (pointing: Pointing): void => {
    const { at, slack } = pointing;
    const toLay = stock ?? (picked.length + waiting.length === 0 ? unlaid[0] : undefined);
    if (toLay) {
      layAt({ session, shown }, toLay, pointing);
      return;
    }
    const units =
      picked.length > 0 ? picked : waiting.filter(({ platoon }) => platoon === waiting[0]?.platoon);
    if (units.length === 0) return;
    if (distance(nearestSpot(view, at), at) > 3 * slack) {
      toast('Units start inside your zone, which is outlined on the map.');
      return;
    }
    session.edit(addPlacements(lineUp(view, units, at, draft.deploy)));
    // Each tap puts down the next platoon, until all are down.
    if (units.some(({ id }) => waiting.some((unit) => unit.id === id))) {
      const next = waiting.find(({ id }) => !units.some((unit) => unit.id === id));
      hold({ ...EMPTY_HANDED, platoons: next ? [next.platoon] : [] });
    }
  };
  const onPress = (pointing: Pointing): Drag | undefined => {
    const held = findUnderPointer(
      pointing,
      draft.deploy.flatMap(({ unit, at }) => (at && isUnit(view, unit) ? { unit, at } : [])),
    );
    const unit = placeable.find(({ id }) => id === held?.unit);
    if (!unit || stock) return dragLaid(session, pointing);
    const to = (at: Point): Edit =>
      addPlacements([placementOf(view, unit, nearestSpot(view, at), draft.deploy)]);
    return {
      move: (at) => session.trial(to(at)),
      end: (at) => session.edit(to(at)),
      cancel: () => session.trial(null),
    };
  };
  const deployForMe = (isWanted: (placement: Placement) => boolean = () => true): Promise<void> => {
    hold(EMPTY_HANDED);
    const work = askForPlacements(shown).then((found) =>
      // The player or a team-mate may have placed things while the bot thought.
      session.edit(({ deploy }, latest) => {
        const since = deploy.filter((each) => !draft.deploy.some((earlier) => isSame(earlier, each)));
        const fresh = found.filter((each) => isWanted(each) && !since.some(({ unit }) => unit === each.unit));
        const spread = spreadOut({ ...view, teamPlacements: latest.teamPlacements }, fresh, deploy);
        return { deploy: mergePlacements(deploy, spread) };
      }),
    );
    session.meanwhile(work);
    return work;
  };

  return {
    label: 'Deploy',
    shown,
    onTap,
    takesEveryTap: stock !== undefined,
    onPress,
    marks: (
      <>
        <Zone view={view} zone={isLaying ? (view.allowance?.zone ?? null) : view.zone} />
        <HeldMark session={session} />
      </>
    ),
    panel: stock ? (
      <LayingPanel session={session} shown={shown} stock={stock} />
    ) : hand.platoons.length > 0 ? (
      <>
        <PickedHead session={session} shown={shown} rows={rows} />
        <Problems problems={rewordProblems(view, problemsOf(force))} />
        <PlacingPanel session={session} picked={picked} />
        <UnitChoice
          session={session}
          units={placeable.filter(({ platoon }) => hand.platoons.includes(platoon))}
        />
        <PlatoonList
          session={session}
          shown={shown}
          rows={rows.filter(({ platoon }) => !hand.platoons.includes(platoon.id))}
        />
      </>
    ) : (
      <>
        <News session={session} />
        <Problems problems={rewordProblems(view, [...problemsOf(force), ...problemsOf(laid)])} />
        <p className="muted small">
          {rows.length > 0
            ? 'Pick a spot in your zone for each platoon in turn. Drag a unit to move it.'
            : 'Pick each of these, and then its place inside the outline.'}
        </p>
        <PlatoonList session={session} shown={shown} rows={rows} />
        <StockList
          session={session}
          shown={shown}
          onAuto={() => void deployForMe(({ unit }) => !isUnit(view, unit))}
        />
      </>
    ),
    foot: (
      <Foot
        session={session}
        label={
          unlaid.length > 0 && waiting.length === 0 ? `Ready, with ${unlaid.length} not laid` : undefined
        }
        holdUp={waiting.length > 0 ? 'Units to place' : undefined}
        remedy={
          <ThinkingButton disabled={session.isBusy} think={deployForMe}>
            Deploy for me
          </ThinkingButton>
        }
        onSend={() => void session.send({ kind: 'ready' })}
      />
    ),
  };
}

/** Without the bot's worker, the units go where a deadline would put them. */
async function askForPlacements(view: SideView): Promise<readonly Placement[]> {
  try {
    const commands = await counsel.ask('move', view, 'elite', randomKey());
    return commands.flatMap((command) => (command.kind === 'deploy' ? command.deploy : []));
  } catch {
    toast(NO_BOT, 'warning');
    return deployByDefault(view).filter(({ unit }) =>
      view.units.some(({ id, platoon }) => id === unit && view.commanded.includes(platoon)),
    );
  }
}

function PlacingPanel({
  session,
  picked,
}: {
  readonly session: Session<SideView>;
  readonly picked: readonly Unit[];
}): ReactNode {
  const { view, draft, hold, edit } = session;
  if (picked.length === 0) return <p>It starts where the scenario puts it.</p>;
  const down = draft.deploy.filter(({ unit, at }) => at && picked.some(({ id }) => id === unit));
  const weapons = down.filter(({ unit }) =>
    picked.some((each) => each.id === unit && typeOf(view.types, each).crewed),
  );
  const face = ({ at }: Pointing): void =>
    edit(
      addPlacements(
        down.map((each) => ({ ...each, facing: compass(Math.round(bearing(each.at ?? at, at))) })),
      ),
    );
  const [rider] = picked.length === 1 ? picked : [];
  const aboard = draft.deploy.find(({ unit }) => unit === rider?.id)?.aboard;
  const rides = view.units.filter(
    ({ id }) =>
      rider && previewPlacements(view, mergePlacements(draft.deploy, [{ unit: rider.id, aboard: id }])).ok,
  );
  return (
    <>
      <p className="prompt">
        {down.length > 0 ? 'Pick another spot, or drag a unit.' : 'Pick a spot in your zone.'}
      </p>
      <div className="row">
        {down.length > 0 && (
          <Button
            icon={Compass}
            onClick={() => hold({ aim: { prompt: 'Pick the way to face', pick: face } })}
          >
            Face
          </Button>
        )}
        {weapons.length > 0 && (
          <Toggle
            checked={weapons.every(({ deployed }) => deployed)}
            onChange={(deployed) => edit(addPlacements(weapons.map((each) => ({ ...each, deployed }))))}
          >
            Set up to fire
          </Toggle>
        )}
      </div>
      {rider && rides.length > 0 && (
        <Field label="Starts aboard">
          <select
            value={aboard ?? ''}
            onChange={({ target: { value } }) =>
              edit(
                value
                  ? addPlacements([{ unit: rider.id, aboard: value }])
                  : ({ deploy }) => ({ deploy: deploy.filter(({ unit }) => unit !== rider.id) }),
              )
            }
          >
            <option value="">Nothing: on the ground</option>
            <Options of={rides.map((ride) => [ride.id, nameOf(ride)])} />
          </select>
        </Field>
      )}
    </>
  );
}

/** The rest of the table is dimmed. */
const Zone = memo(function Zone({
  view: { sides, side },
  zone,
}: {
  readonly view: SideView;
  readonly zone: SideView['zone'];
}): ReactNode {
  const sheet = useSheet();
  const outline = closedPath((zone ?? []).map((point) => onPaper(sheet, point)));
  return (
    <g aria-hidden>
      <path
        d={`M0 0H${sheet.width}V${sheet.height}H0z${outline}`}
        fillRule="evenodd"
        fill="#141711"
        fillOpacity={0.13}
      />
      <path
        d={outline}
        fill="none"
        stroke={styleOf(sides, side).ink}
        strokeWidth={2.5}
        strokeDasharray="12 6"
      />
    </g>
  );
});
