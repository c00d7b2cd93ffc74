// What a tap or a drag on the table does, with each tool in hand.
import { distance, minus, type Point } from '../../../geometry/point.js';
import { LIMITS } from '../../../model/limits.js';
import type { LineEnd } from '../../../rules/sighting/line-of-sight.js';
import type { Drag, Pointing } from '../../board/gestures.js';
import { under } from '../../board/tokens.js';
import {
  addObjective,
  finishShape,
  movedBy,
  pickedPieces,
  placePicked,
  reshape,
  shapeInHand,
} from '../actions.js';
import type { Editor } from '../context.js';
import { samePath } from '../draft/data.js';
import { handlesOf } from './handles.js';
import { fewestPoints, isUnder, type Piece, piecesOf, pieceUnder } from './pieces.js';
import { boxBetween, snapped, stepped, tidied } from './sketch.js';

/** What is shown while a drag lasts. The scenario changes only when it ends. */
export interface Preview {
  readonly pieces?: readonly Piece[];
  readonly stroke?: readonly Point[];
  readonly sight?: readonly LineEnd[];
}

export interface Hand {
  readonly editor: Editor;
  /** Pixels in one unit of the table. */
  readonly scale: number;
  readonly preview: (preview: Preview) => void;
}

/** In metres: about a tank's. */
const SIGHT_HEIGHT = 2.5;

export function tap({ editor, scale }: Hand, pointing: Pointing): void {
  const { desk, reading, arrange } = editor;
  const [at, shape] = [snapped(reading.battlefield, pointing.at), shapeInHand(editor)];
  if (shape) {
    const ends = shape === 'outline' ? [desk.tapped[0], desk.tapped.at(-1)] : [desk.tapped.at(-1)];
    const isDone = ends.some((end) => end && distance(end, at) <= pointing.slack * 0.7);
    if (isDone && desk.tapped.length >= fewestPoints({ shape })) finishShape(editor);
    else if (!isDone && desk.tapped.length < LIMITS.featurePoints) arrange({ tapped: [...desk.tapped, at] });
  } else if (desk.tool.name === 'sight') {
    const [eye = { at, height: SIGHT_HEIGHT }, target] = desk.sight;
    arrange({
      sight: desk.sight.length === 0 ? [eye] : [eye, { at, height: target?.height ?? SIGHT_HEIGHT }],
    });
  } else if (desk.tool.name === 'objective') addObjective(editor, at);
  else if (desk.tool.name === 'place') placePicked(editor, at);
  else {
    const piece = pickedPieces(editor).find(({ path }) => samePath(desk.picked, path));
    const handle = piece && under(pointing, handlesOf(piece, reading.battlefield, scale));
    if (!piece || handle?.index === undefined) {
      editor.pick(pieceUnder(piecesOf(reading), pointing)?.path);
      return;
    }
    if (handle.job === 'new-point') reshape(editor, [piece], [handle.draggedTo(handle.at)]);
    arrange({ point: handle.index });
  }
}

export function press(hand: Hand, pointing: Pointing): Drag | undefined {
  const { editor } = hand;
  const { desk, reading } = editor;
  const end = under(pointing, desk.sight);
  if (end) return sightDrag(hand, (at) => desk.sight.map((each) => (each === end ? { ...each, at } : each)));
  if (desk.tool.name === 'sight') {
    const ends = (to: Point): LineEnd[] =>
      [snapped(reading.battlefield, pointing.at), to].map((at, index) => ({
        at,
        height: desk.sight[index]?.height ?? SIGHT_HEIGHT,
      }));
    return sightDrag(hand, ends);
  }
  const shape = shapeInHand(editor);
  // Between taps, a drag pans to where the next point is wanted.
  if (shape) return desk.tapped.length === 0 ? strokeDrag(hand, shape, pointing) : undefined;
  return desk.tool.name === 'pick' ? pieceDrag(hand, pointing) : undefined;
}

function dragging({ preview }: Hand, shown: (at: Point) => Preview, done: (at: Point) => void): Drag {
  return {
    move: (at) => preview(shown(at)),
    cancel: () => preview({}),
    end(at) {
      preview({});
      done(at);
    },
  };
}

function sightDrag(hand: Hand, endsFor: (at: Point) => LineEnd[]): Drag {
  const { reading, arrange } = hand.editor;
  const sightFor = (at: Point): { sight: LineEnd[] } => ({
    sight: endsFor(snapped(reading.battlefield, at)),
  });
  return dragging(hand, sightFor, (at) => arrange(sightFor(at)));
}

function strokeDrag(hand: Hand, shape: 'outline' | 'line', { at: start }: Pointing): Drag {
  const { editor, scale } = hand;
  const { battlefield } = editor.reading;
  const from = snapped(battlefield, start);
  const trail = [from];
  const strokeTo = (at: Point): Point[] => {
    const to = snapped(battlefield, at);
    trail.push(to);
    if (editor.desk.drag === 'freehand') return [...trail];
    return shape === 'line' ? [from, to] : boxBetween(from, to);
  };
  const finish = (at: Point): void =>
    finishShape(
      editor,
      editor.desk.drag === 'freehand' ? tidied(strokeTo(at), shape, 2 / scale) : strokeTo(at),
    );
  return dragging(hand, (at) => ({ stroke: strokeTo(at) }), finish);
}

/** A unit or a flag moves at once. Terrain must be picked first, or there would be nowhere to take hold of the map. */
function pieceDrag(hand: Hand, pointing: Pointing): Drag | undefined {
  const { editor, scale } = hand;
  const { battlefield } = editor.reading;
  const picked = pickedPieces(editor);
  const drag = (was: readonly Piece[], now: (at: Point) => Piece[], then: () => void): Drag =>
    dragging(
      hand,
      (at) => ({ pieces: now(at) }),
      (at) => {
        reshape(editor, was, now(at));
        then();
      },
    );

  const piece = picked.find(({ path }) => samePath(editor.desk.picked, path));
  const handle = piece && under(pointing, handlesOf(piece, battlefield, scale));
  if (handle)
    return drag(
      [piece],
      (at) => [handle.draggedTo(at)],
      () => editor.arrange({ point: handle.index }),
    );

  const top = pieceUnder(piecesOf(editor.reading), pointing);
  const loose = top?.shape === 'at' && !picked.includes(top) ? top : undefined;
  if (!loose && !picked.some((each) => isUnder(each, pointing))) return undefined;
  const held = loose ? [loose] : picked;
  const offsetTo = (at: Point): Point => {
    const [east, south] = minus(snapped(battlefield, at), pointing.at);
    return [stepped(battlefield, east), stepped(battlefield, south)];
  };
  return drag(
    held,
    (at) => movedBy(editor, held, offsetTo(at)),
    () => loose && editor.pick(loose.path),
  );
}
