// The board as a player has it: the seat's view, its draft, and whichever overlay is on.
import { type ReactNode, type RefObject, useMemo } from 'react';
import { murkOf } from '../../drawing/conditions.js';
import { distance, type Point, samePlace } from '../../geometry/point.js';
import { Board, type BoardControl } from '../board/board.js';
import type { Handlers, Pointing } from '../board/gestures.js';
import { Landmarks, tagsOf, tokensOf, Traces } from '../board/situation.js';
import { type Token, Tokens, findUnderPointer } from '../board/tokens.js';
import { Spotlight } from '../dispatch/spotlight.js';
import type { Playback } from '../playback/playback.js';
import { LettersAndTags } from '../real-table/letters.js';
import { snapToTape } from './orders/destination.js';
import { HullDownAreas, HullDownKey, useHullDown } from './overlays/hull-down.js';
import { Exposure, Reach, Sees, Viewpoint } from './overlays/overlays.js';
import { sightHandlers, SightMarks } from './overlays/sight-tool.js';
import { useSubject } from './overlays/subject.js';
import { Legend, Toolbar } from './overlays/toolbar.js';
import { EnemyAreas, EnemyKey, useEstimate, useRevealed } from './overlays/whereabouts.js';
import { pickByTap, pickedUnits, placesOf, unitsIn } from './picking.js';
import { Prompts } from './prompts.js';
import { modelsIn, modelTag } from './real-table/models.js';
import type { Desk, Session } from './session.js';

interface TableProps {
  readonly session: Session;
  readonly desk: Desk;
  readonly playback: Playback;
  readonly board: RefObject<BoardControl | null>;
  /** Places that the dispatch has just pointed out. */
  readonly pointedOut: readonly Point[];
  readonly children?: ReactNode;
}

export function Table({ session, desk, playback, board, pointedOut, children }: TableProps): ReactNode {
  const { view, hand, adviser } = session;
  const { shown } = desk;
  const tokens = useMemo(() => tokensOf(shown), [shown]);
  const murk = useMemo(() => murkOf(shown), [shown]);
  const models = useMemo(() => modelsIn(shown), [shown]);
  const isAtModels = hand.tab === 'models';
  const tags = useMemo(
    () => (isAtModels ? models.map(modelTag) : tagsOf(shown, tokens)),
    [isAtModels, models, shown, tokens],
  );
  const subject = useSubject(session, desk, hand.overlay !== 'reach');
  const isPlanning = view.role === 'side' && (view.asked === 'orders' || view.asked === 'steer');
  const overlay =
    playback.isPlaying || (hand.overlay === 'reach' && (!isPlanning || hand.tab === 'sight'))
      ? null
      : hand.overlay;
  const estimate = useEstimate(view, hand.overlay === 'enemy');
  const enemy = overlay === 'enemy' && view.role === 'side' && { view, estimate };
  const hullDown = useHullDown(session, view.role === 'side' ? subject : undefined);
  const isHullDown = overlay === 'hull-down' && view.role === 'side';
  const needsThreat = isHullDown && subject !== undefined && !hullDown.threat;
  const picked = pickedUnits(shown, hand).flatMap(({ id, aboard, knockedOut }) =>
    knockedOut && id !== hand.unit ? [] : (aboard ?? id),
  );
  const Chances = overlay === 'sees' ? Sees : overlay === 'exposure' ? Exposure : undefined;
  const own = placesOf(unitsIn(shown));
  useRevealed(estimate, hand.overlay === 'enemy', (points) => session.show([...own, ...points]));
  return (
    <Board
      ref={board}
      battlefield={view.battlefield}
      murk={playback.murk ?? murk}
      diorama={{ subject: shown, playback, picked: picked[0], standingOf: desk.standingOf }}
      occupants={[...tokens, ...shown.objectives]}
      focus={own.length > 0 || view.role !== 'side' ? own : (view.zone ?? view.allowance?.zone ?? [])}
      cursor={
        hand.aim || needsThreat || hand.tab === 'sight' || hand.platoons.length > 0 ? 'crosshair' : undefined
      }
      {...(playback.isPlaying ? { onTap: playback.stop } : handlersFor(session, desk, tokens, needsThreat))}
      tint={Chances && subject && <Chances adviser={adviser} subject={subject} moving={hand.targetMoves} />}
      hud={
        <>
          <Toolbar session={session} />
          {playback.controls ?? <Prompts session={session} desk={desk} board={board} />}
          {enemy && <EnemyKey {...enemy} />}
          {isHullDown && <HullDownKey {...hullDown} session={session} desk={desk} subject={subject} />}
          {overlay && overlay !== 'enemy' && overlay !== 'hull-down' && (
            <Legend session={session} subject={subject} />
          )}
        </>
      }
    >
      {playback.isPlaying ? (
        playback.layer
      ) : (
        <>
          {overlay === 'reach' && subject && <Reach adviser={adviser} subject={subject} />}
          {enemy && <EnemyAreas {...enemy} />}
          {isHullDown && <HullDownAreas {...hullDown} />}
          <Landmarks view={shown} />
          {hand.platoons.length === 0 && <Traces view={view} />}
          {desk.marks}
          <Tokens
            tokens={tokens}
            picked={({ id, isContact }) => (isContact ? id === hand.contact : picked.includes(id))}
          />
          <LettersAndTags models={models} tags={tags} avoiding={tokens} />
          {hand.tab === 'sight' ? <SightMarks session={session} desk={desk} /> : desk.handles}
          {overlay === 'sees' && subject?.hasMoved && <Viewpoint subject={subject} />}
          <Spotlight points={pointedOut} />
          {children}
        </>
      )}
    </Board>
  );
}

function handlersFor(session: Session, desk: Desk, tokens: readonly Token[], needsThreat: boolean): Handlers {
  const { view, hand, hold } = session;
  const { aim } = hand;
  if (aim)
    return {
      onTap(pointing) {
        hold({ aim: null });
        aim.pick(pointing);
      },
    };
  if (hand.tab === 'sight') return sightHandlers(session, desk);
  const onTap = (pointing: Pointing): void => {
    // A wreck is only scenery to a platoon that is being sent somewhere.
    const wanted = tokens.filter(
      ({ states }) => hand.platoons.length === 0 || !states.includes('knocked-out'),
    );
    const nearest = findUnderPointer(pointing, wanted);
    // Taps go round the units that share a spot.
    const pile = wanted.filter(({ at }) => nearest && samePlace(at, nearest.at));
    const held = pile.findIndex(({ id }) => pickedUnits(desk.shown, hand).some((unit) => unit.id === id));
    const token = pile[(held + 1) % pile.length];
    // A tap just beside the platoon in hand is a short move, not a second pick.
    const isInHand =
      token && !token.isContact && pickedUnits(desk.shown, hand).some(({ id }) => id === token.id);
    if (needsThreat && (!token || token.isContact))
      hold({
        threat:
          token && !token.states.includes('knocked-out')
            ? token.id
            : snapToTape(view.battlefield, pointing.at),
      });
    else if (token && (!isInHand || distance(token.at, pointing.at) < pointing.slack / 2))
      hold(pickByTap(view, hand, token, pointing.shiftKey));
    else if (hand.contact !== null) hold({ contact: null });
    else desk.onTap?.(pointing);
  };
  return { onTap: desk.takesEveryTap && !needsThreat ? desk.onTap : onTap, onPress: desk.onPress };
}
