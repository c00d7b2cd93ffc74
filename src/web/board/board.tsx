// The table on the screen. It knows no rules: it draws what it is given, and says where it was touched.
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Murk } from '../../drawing/conditions.js';
import { boundsOf, plus, type Point } from '../../geometry/point.js';
import type { Battlefield } from '../../model/scenario.js';
import { groundOf } from '../../rules/conditions/mud.js';
import { useWatched } from '../browser/watched.js';
import type { DioramaControl, DioramaSubject } from '../diorama/diorama-board.js';
import { IconButton } from '../ui/button.js';
import './board.css';
import { Camera } from './camera.js';
import type { BoardControl } from './control.js';
import { Credit } from './credit.js';
import { type Handlers, listen, type Steering } from './gestures.js';
import { Ground, type Occupant } from './ground.js';
import { ScaleBar, SquareNames } from './margins.js';
import { MurkLayer } from './murk.js';
import { PlaceNames } from './place-names.js';
import { sheetAt, SheetContext } from './sheet.js';
import { DioramaContext, useDioramaSwitch } from './diorama-switch.js';

export type { BoardControl };

interface BoardProps extends Handlers {
  readonly battlefield: Battlefield;
  /** What a screen that is too small for the whole table shows first. */
  readonly focus?: readonly Point[];
  /** The units and objectives, which place names then keep clear of. */
  readonly occupants?: readonly Occupant[];
  /** The weather and the light. It is a clear day without them. */
  readonly murk?: Murk;
  /** What it shows in three dimensions, once a `DioramaButton` in its `hud` is pressed. */
  readonly diorama?: DioramaSubject;
  readonly ref?: Ref<BoardControl>;
  readonly cursor?: string;
  /** HTML that lies on the terrain and moves with it, such as a canvas. Size it in percentages of the table. */
  readonly tint?: ReactNode;
  /** HTML that floats over the board. The classes `hud top`, `hud left` and `hud bottom` place it. */
  readonly hud?: ReactNode;
  /** SVG, in the pixels of `useSheet()`. */
  readonly children?: ReactNode;
}

/** Pixels to a Panzer War millimetre, at which the units of a platoon can be told apart. */
const LEGIBLE = 0.62;
/** In pixels: room for a symbol and its label. */
const CLEARANCE = 36;

export function Board(props: BoardProps): ReactNode {
  const { battlefield, occupants, murk, diorama, ref, cursor, tint, hud, children } = props;
  const { width, depth } = battlefield.table;
  // Rule sets in inches or centimetres read 10 mm as one unit.
  const millimetres = battlefield.rules.unit === 'mm' ? 1 : 10;
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const raised = useRef<DioramaControl>(undefined);
  const dioramaSwitch = useDioramaSwitch();
  const { Board3d } = dioramaSwitch;
  const latest = useRef(props);
  const [camera] = useState(
    () =>
      new Camera(battlefield.table, (transform) => world.current?.style.setProperty('transform', transform)),
  );
  const scale = useWatched(camera.drawnScale);

  useLayoutEffect(() => {
    latest.current = props;
  });
  useLayoutEffect(() => camera.drawnAt(scale), [camera, scale]);
  useLayoutEffect(() => {
    const board = viewport.current;
    if (!board) return undefined;
    const measure = (): void => camera.resize([board.clientWidth, board.clientHeight], { width, depth });
    measure();
    const { focus = [] } = latest.current;
    const isTooSmall = camera.drawnScale.get() < LEGIBLE * millimetres * 0.7;
    if (isTooSmall && focus.length > 0) camera.frame(boundsOf(focus), LEGIBLE * millimetres);
    const sizes = new ResizeObserver(measure);
    sizes.observe(board);
    const stop = listen(board, camera, () => latest.current);
    return () => {
      sizes.disconnect();
      stop();
    };
  }, [camera, width, depth, millimetres]);
  const flat: BoardControl = {
    reveal(points, isClose) {
      if (points.length === 0) return;
      if (isClose) camera.frame(boundsOf(points), Infinity);
      else camera.reveal(boundsOf(points, 12 * millimetres));
    },
    uncover(point, cover) {
      const { left = 0, top = 0 } = viewport.current?.getBoundingClientRect() ?? {};
      const [x, y] = plus(camera.onBoard(point), [left, top]);
      const overlap = cover.bottom + CLEARANCE - y;
      if (overlap > 0 && x > cover.left - CLEARANCE && x < cover.right + CLEARANCE) camera.pan([0, overlap]);
    },
    bookmark: () => camera.bookmark(),
    closeIn(points) {
      if (points.length === 0) return;
      const bounds = boundsOf(points, 40 * millimetres);
      if (camera.drawnScale.get() < LEGIBLE * millimetres * 0.7) camera.frame(bounds, LEGIBLE * millimetres);
      else camera.reveal(bounds);
    },
  };
  useImperativeHandle(ref, () => ({
    reveal: (points, isClose) => (raised.current ?? flat).reveal(points, isClose),
    closeIn: (points) => (raised.current ?? flat).closeIn(points),
    uncover: (point, cover) => (raised.current ?? flat).uncover(point, cover),
    bookmark: () => (raised.current ?? flat).bookmark(),
  }));

  const sheet = useMemo(() => sheetAt(battlefield, scale), [battlefield, scale]);
  const steer = (): Steering => raised.current?.steering ?? camera;
  return (
    <SheetContext value={sheet}>
      <div className="board">
        <div
          ref={viewport}
          className="viewport"
          hidden={Board3d !== undefined}
          style={{ cursor }}
          tabIndex={0}
          role="application"
          aria-label="The table. Arrow keys pan, plus and minus zoom, and Enter picks the spot in the middle."
        >
          <div ref={world} className="world" style={{ width: sheet.width, height: sheet.height }}>
            <Ground
              battlefield={groundOf({ battlefield, conditions: murk?.conditions })}
              isBare={occupants !== undefined}
            />
            {murk?.conditions && <MurkLayer murk={murk} />}
            {!Board3d && tint}
            {!Board3d && scale > 0 && (
              <svg className="marks">
                <SquareNames battlefield={battlefield} />
                {occupants ? (
                  <PlaceNames battlefield={battlefield} occupants={occupants}>
                    {children}
                  </PlaceNames>
                ) : (
                  children
                )}
              </svg>
            )}
          </div>
        </div>
        {Board3d && diorama ? (
          <Board3d
            {...diorama}
            ref={raised}
            handlers={props}
            opening={() => camera.closeUp}
            cursor={cursor}
            tint={tint}
            onClose={dioramaSwitch.close}
          >
            {children}
          </Board3d>
        ) : (
          scale > 0 && <ScaleBar battlefield={battlefield} />
        )}
        <div className="hud zoom">
          <IconButton icon={Plus} label="Zoom in" onClick={() => steer().zoom(1.5)} />
          <IconButton icon={Minus} label="Zoom out" onClick={() => steer().zoom(1 / 1.5)} />
          <IconButton icon={Maximize} label="Show the whole table" onClick={() => steer().showAll()} />
        </div>
        <DioramaContext value={dioramaSwitch}>{hud}</DioramaContext>
      </div>
      <Credit battlefield={battlefield} />
    </SheetContext>
  );
}
