// What can be done to the picked thing, by a button or a key.
import { bearing, compass, direction } from '../../geometry/compass.js';
import { roundTo } from '../../geometry/numbers.js';
import { withoutRepeats } from '../../geometry/path.js';
import { plus, type Point } from '../../geometry/point.js';
import { valueAt } from '../../base/collections.js';
import type { FieldPath } from '../../base/result.js';
import { type Editor, PICK, type Tool } from './context.js';
import {
  append,
  type Data,
  listAt,
  put,
  putAll,
  recordAt,
  removeTidily,
  isSamePath,
  startsWith,
} from './draft/data.js';
import { createIdMaker, moveToList, listPlatoons, copyPlatoon, removeFromForce } from './draft/forces.js';
import type { Change } from './draft/session.js';
import { createFeature, shapeOf } from './draft/terrain.js';
import { putWork, type WorkTool } from './draft/works.js';
import { fewestPoints, type Piece, piecesOf, putPiece } from './table/pieces.js';
import { shift, snap, stepOf, roundToStep } from './table/sketch.js';

/** In steps: the gap between a platoon's units, an objective's first radius, and how far a copy lies from its original. */
const SPACING = 28;
const RADIUS = 60;
const ASIDE = 30;

/** A platoon's are its units, and a feature's holes come after it. */
export function listPickedPieces({ draft, ui: { picked } }: Editor): Piece[] {
  if (!picked || (picked[0] === 'sides' && picked.length === 2)) return [];
  return piecesOf(draft).filter(({ path }) => startsWith(path, picked));
}

export function reshape({ edit }: Editor, was: readonly Piece[], now: readonly Piece[], run?: string): void {
  edit((data) => was.reduce((whole, piece, index) => putPiece(whole, piece, now[index] ?? piece), data), run);
}

export function movePieces({ draft }: Editor, pieces: readonly Piece[], offset: Point): Piece[] {
  return pieces.map((piece) => {
    const points = piece.points.map((point) => shift(point, offset));
    return {
      ...piece,
      points: piece.shape === 'at' ? points.map((at) => snap(draft.battlefield, at)) : points,
    };
  });
}

export function nudge(editor: Editor, [east, south]: Point): void {
  const { ui, draft } = editor;
  const [pieces, step] = [listPickedPieces(editor), stepOf(draft.battlefield)];
  const offset: Point = [east * step, south * step];
  const now =
    ui.point === undefined
      ? movePieces(editor, pieces, offset)
      : pieces.slice(0, 1).map((piece) => ({
          ...piece,
          points: piece.points.map((point, index) => (index === ui.point ? shift(point, offset) : point)),
        }));
  reshape(editor, pieces, now, `nudge ${String(ui.picked)} ${String(ui.point)}`);
}

export function canDeletePoint(editor: Editor): boolean {
  const [piece] = listPickedPieces(editor);
  return editor.ui.point !== undefined && piece !== undefined && piece.points.length > fewestPoints(piece);
}

export function deletePoint(editor: Editor): void {
  const [[piece], { point }] = [listPickedPieces(editor), editor.ui];
  if (!piece || point === undefined || !canDeletePoint(editor)) return;
  reshape(editor, [piece], [{ ...piece, points: piece.points.toSpliced(point, 1) }]);
  editor.updateUi({ point: undefined });
}

export function deletePicked({ ui: { picked, tool }, edit, updateUi }: Editor): void {
  if (!picked || (picked[0] === 'sides' && picked.length === 2)) return;
  const isForce = picked[0] === 'sides' && (picked[2] === 'platoons' || picked[2] === 'variants');
  const hasSiblings = (data: Data): boolean =>
    picked.at(-2) === 'units' && listAt(data, picked.slice(0, -1)).length > 1;
  let next: typeof picked | undefined;
  edit((data, { written }) => {
    next = hasSiblings(data) || picked.at(-2) === 'holes' ? picked.slice(0, -2) : undefined;
    return isForce ? removeFromForce(data, written, picked) : removeTidily(data, picked);
  });
  updateUi({
    picked: next,
    point: undefined,
    tool: tool.name === 'place' || tool.name === 'hole' ? PICK : tool,
  });
}

/** Makes a change that adds to the end of a list, and picks what it added. */
function addTo({ edit, pick }: Editor, list: FieldPath, change: Change, tool?: Tool): void {
  const done = edit(change);
  if (done) pick([...list, listAt(done.data, list).length - 1], tool);
}

export function duplicatePicked(editor: Editor): void {
  const { picked } = editor.ui;
  if (!picked || !['terrain', 'platoons'].includes(String(picked.at(-2)))) return;
  const list = picked.slice(0, -1);
  const aside = ASIDE * stepOf(editor.draft.battlefield);
  addTo(editor, list, (data) => {
    if (list.at(-1) === 'platoons') return copyPlatoon(data, picked);
    const [piece, ...holes] = movePieces(editor, listPickedPieces(editor), [aside, aside]);
    const points = piece && {
      [piece.shape]: piece.points,
      holes: holes.length > 0 ? holes.map((hole) => hole.points) : undefined,
    };
    return append(data, list, putAll(recordAt(data, picked), [], { name: undefined, ...points }));
  });
}

export function transferPicked(editor: Editor, list: FieldPath): void {
  const { picked } = editor.ui;
  if (picked) addTo(editor, list, (data) => moveToList(data, picked, list));
}

export function getToolShape({ ui: { tool }, draft }: Editor): 'outline' | 'line' | undefined {
  if (tool.name === 'terrain') return shapeOf(draft.book.rules, tool.kind);
  if (tool.name === 'line') return 'line';
  if (tool.name === 'work')
    return tool.list === 'minefields' ? 'outline' : tool.list === 'wire' ? 'line' : undefined;
  return tool.name === 'zone' || tool.name === 'hole' ? 'outline' : undefined;
}

export function takeBackPoint({ ui: { tapped, takenBack }, updateUi }: Editor): void {
  updateUi({ tapped: tapped.slice(0, -1), takenBack: [...takenBack, ...tapped.slice(-1)] });
}

export function restorePoint({ ui: { tapped, takenBack }, updateUi }: Editor): void {
  updateUi({ tapped: [...tapped, ...takenBack.slice(-1)], takenBack: takenBack.slice(0, -1) });
}

/** Too few points are left as they are. The terrain tool stays in hand, for the next wood or hedge. */
export function finishShape(editor: Editor, drawn = editor.ui.tapped): void {
  const [{ tool }, shape, points] = [editor.ui, getToolShape(editor), withoutRepeats(drawn)];
  if (!shape || points.length < fewestPoints({ shape })) return;
  if (tool.name === 'work') addWork(editor, tool, points);
  else if (tool.name === 'zone') {
    const path = ['sides', tool.side, tool.key ?? 'zone'];
    if (editor.edit((data) => put(data, path, points))) editor.pick(path);
  } else if (tool.name === 'hole') {
    const list = [...(editor.ui.picked ?? []).slice(0, 2), 'holes'];
    addTo(editor, list, (data) => append(data, list, points));
  } else if (tool.name === 'line') {
    addTo(editor, ['lines'], (data) =>
      append(data, ['lines'], { id: createIdMaker(data)('line'), line: points }),
    );
  } else if (tool.name === 'terrain') {
    const change: Change = (data, { book }) =>
      append(data, ['terrain'], createFeature(book.rules, tool.kind, points));
    addTo(editor, ['terrain'], change, tool);
  }
}

export function addWork({ edit, pick }: Editor, tool: WorkTool, points: readonly Point[]): void {
  const list = ['sides', tool.side, tool.list];
  const done = edit((data) => putWork(data, tool, points));
  if (done) pick([...list, tool.index ?? listAt(done.data, list).length - 1]);
}

export function addObjective(editor: Editor, at: Point): void {
  addTo(editor, ['objectives'], (data, { battlefield }) => {
    const id = createIdMaker(data)('objective');
    const radius = roundToStep(battlefield, RADIUS * stepOf(battlefield));
    const name = `Objective ${String.fromCharCode(65 + ((Number(id.split('-')[1]) - 1) % 26))}`;
    return append(data, ['objectives'], { id, name, at: snap(battlefield, at), radius, points: 10 });
  });
}

/** In line abreast, facing the middle of the table unless they have been turned. Riders stay aboard. */
export function placePicked({ ui: { picked, side }, edit, pick }: Editor, at: Point): void {
  if (!picked) return;
  edit((data, { written, battlefield }) => {
    const members = listPlatoons(written, side)
      .flatMap((platoon) => platoon.members)
      .filter(
        ({ path, unit }) =>
          startsWith(path, picked) && (unit.aboard === undefined || isSamePath(path, picked)),
      );
    const { width, depth } = battlefield.table;
    const facing = members[0]?.unit.facing ?? compass(roundTo(bearing(at, [width / 2, depth / 2]), 45));
    return members.reduce((whole, { path }, index) => {
      const along = (index - (members.length - 1) / 2) * SPACING * stepOf(battlefield);
      const place = snap(battlefield, plus(at, direction(facing + 90), along));
      return putAll(whole, path, {
        aboard: undefined,
        at: place,
        facing: valueAt(whole, [...path, 'facing']) ?? facing,
      });
    }, data);
  });
  pick(picked);
}
