import {
  type ReactNode,
  type Ref,
  type RefObject,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Point } from '../../../geometry/point.js';
import { Board, type BoardControl } from '../../board/board.js';
import type { Occupant } from '../../board/ground.js';
import { useSheet } from '../../board/sheet.js';
import { SightLineMarks } from '../../sight-line/sight-line.js';
import { listPickedPieces } from '../actions.js';
import { useEditor } from '../context.js';
import { isSamePath } from '../draft/data.js';
import type { Draft } from '../draft/draft.js';
import { bareSceneOf } from '../panels/sight-panel.js';
import { dioramaOfDraft } from './diorama.js';
import { ForcesLayer } from './forces-layer.js';
import { type Piece, piecesOf } from './pieces.js';
import { type PointerContext, press, type Preview, tap } from './pointer.js';
import { Prompt, Toolbar } from './toolbar.js';
import { WorkingLayer } from './working-layer.js';

interface EditorBoardProps {
  readonly ref: Ref<BoardControl>;
  readonly photo: ReactNode;
}

export function EditorBoard({ ref, photo }: EditorBoardProps): ReactNode {
  const editor = useEditor();
  const { draft, ui, session } = editor;
  const [preview, setPreview] = useState<Preview>({});
  const [hover, setHover] = useState<Point>();
  const scale = useRef(1);
  // Whatever is half typed is entered first, so that the hand works on the table as it then is.
  const hand = (): PointerContext => ({
    editor: { ...editor, draft: session.draft },
    scale: scale.current,
    preview: setPreview,
  });
  const describe = useCallback(
    () =>
      dioramaOfDraft(
        draft,
        piecesOf(draft).map((piece) => asDragged(preview, piece)),
      ),
    [draft, preview],
  );
  const picked = listPickedPieces(editor).find(({ sort }) => sort === 'unit');
  return (
    <Board
      ref={ref}
      battlefield={draft.battlefield}
      occupants={occupantsOf(draft)}
      cursor={ui.tool.name === 'pick' ? undefined : 'crosshair'}
      diorama={{ subject: describe, picked: picked?.path.join() }}
      tint={photo}
      onTap={(pointing) => tap(hand(), pointing)}
      onPress={(pointing) => press(hand(), pointing)}
      onHover={(pointing) => setHover(ui.tapped.length > 0 ? pointing?.at : undefined)}
      hud={
        <>
          <Toolbar />
          <Prompt />
        </>
      }
    >
      <Layers preview={preview} hover={hover} scale={scale} />
    </Board>
  );
}

function asDragged(preview: Preview, piece: Piece): Piece {
  return preview.pieces?.find(({ path }) => path === piece.path) ?? piece;
}

function occupantsOf(draft: Draft): Occupant[] {
  return piecesOf(draft).flatMap(({ sort, points: [at], radius }) =>
    at && (sort === 'unit' || sort === 'objective') ? { at, radius } : [],
  );
}

interface LayersProps {
  readonly preview: Preview;
  readonly hover: Point | undefined;
  /** Is told the board's zoom, which only its children can know. */
  readonly scale: RefObject<number>;
}

function Layers({ preview, hover, scale }: LayersProps): ReactNode {
  const editor = useEditor();
  const { draft, ui } = editor;
  const sheet = useSheet();
  useLayoutEffect(() => {
    scale.current = sheet.scale;
  });
  const pieces = piecesOf(draft).map((piece) => asDragged(preview, piece));
  const picked = listPickedPieces(editor).map((piece) => asDragged(preview, piece));
  const [from, to = from] = preview.sight ?? ui.sight;
  return (
    <>
      <ForcesLayer pieces={pieces} picked={picked} />
      <WorkingLayer
        faulty={pieces.filter(({ isFaulty }) => isFaulty)}
        picked={picked.find(({ path }) => isSamePath(ui.picked, path))}
        stroke={preview.stroke}
        hover={hover}
      />
      {from && to && <SightLineMarks scene={bareSceneOf(draft.battlefield)} from={from} to={to} />}
    </>
  );
}
