// Mouse, touch and keys on the board: dragging pans, pinching and the wheel zoom, and anything else is a tap.
import { clamp } from '../../geometry/numbers.js';
import { between, distance, minus, type Point } from '../../geometry/point.js';

/** What the gestures move. Points are on the screen, from the board's corner, unless it says. */
export interface Steering {
  readonly middle: Point;
  readonly onTable: (spot: Point) => Point;
  readonly pan: (by: Point) => void;
  readonly zoom: (times: number, about?: Point) => void;
  readonly showAll: () => void;
  /** A camera that can go round the table does so on a plain drag, and pans on any other. */
  readonly turn?: (by: Point) => void;
  /** For a camera whose scale is not the same all over the screen. `pixels` is the pointer's slack. */
  readonly pointAt?: (spot: Point, pixels: number) => Omit<Pointing, 'shiftKey'>;
}

/** Something that follows the pointer, in place of the map. Points are on the table. */
export interface Drag {
  readonly move: (at: Point) => void;
  readonly end?: (at: Point) => void;
  /** It was pressed and let go without moving. Without this, the board is tapped. */
  readonly tap?: () => void;
  /** A second finger came down, or the browser took the touch away. */
  readonly cancel?: () => void;
}

export interface Pointing {
  /** On the table, though perhaps beyond its edge. */
  readonly at: Point;
  /** How near, in the table's units, something must be to count as under the pointer. */
  readonly slack: number;
  readonly shiftKey: boolean;
}

export interface Handlers {
  readonly onTap?: (pointing: Pointing) => void;
  /** Only for a mouse. Null when it leaves. */
  readonly onHover?: (pointing: Pointing | null) => void;
  /** Return a `Drag` to take the press. Otherwise it pans the map. */
  readonly onPress?: (pointing: Pointing) => Drag | undefined;
}

/** In pixels. */
const SLACK = { mouse: 13, touch: 21 };
const STILL = { mouse: 4, touch: 9 };
const PAN_KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Returns the function that stops listening. */
export function listen(board: HTMLElement, camera: Steering, handlers: () => Handlers): () => void {
  const fingers = new Map<number, Point>();
  let press: { from: Point; drag: Drag | undefined; hasMoved: boolean; isPlain: boolean } | undefined;

  const spot = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const kindOf = ({ pointerType }: PointerEvent): 'mouse' | 'touch' =>
    pointerType === 'touch' ? 'touch' : 'mouse';
  const pointing = (at: Point, pixels: number, shiftKey: boolean): Pointing => ({
    ...(camera.pointAt?.(at, pixels) ?? {
      at: camera.onTable(at),
      slack: distance(camera.onTable([0, 0]), camera.onTable([pixels, 0])),
    }),
    shiftKey,
  });
  const pointingOf = (event: PointerEvent): Pointing =>
    pointing(spot(event), SLACK[kindOf(event)], event.shiftKey);

  const down = (event: PointerEvent): void => {
    if (event.button === 2 && !camera.turn) return;
    board.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, spot(event));
    if (press?.hasMoved) press.drag?.cancel?.();
    const isPlain = fingers.size === 1 && event.button === 0;
    press = {
      from: spot(event),
      drag: isPlain ? handlers().onPress?.(pointingOf(event)) : undefined,
      hasMoved: !isPlain,
      isPlain,
    };
  };

  const move = (event: PointerEvent): void => {
    const [was, now] = [fingers.get(event.pointerId), spot(event)];
    if (!was || !press) {
      if (event.pointerType === 'mouse') handlers().onHover?.(pointingOf(event));
      return;
    }
    press.hasMoved ||= distance(press.from, now) > STILL[kindOf(event)];
    if (!press.hasMoved) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (other) {
      camera.pan(minus(between(now, other, 0.5), between(was, other, 0.5)));
      camera.zoom(
        Math.max(1, distance(now, other)) / Math.max(1, distance(was, other)),
        between(now, other, 0.5),
      );
    } else if (press.drag) press.drag.move(camera.onTable(now));
    else if (camera.turn && press.isPlain && !event.shiftKey) camera.turn(minus(now, was));
    else camera.pan(minus(now, was));
  };

  const up = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId) || fingers.size > 0 || !press) return;
    const { drag, hasMoved } = press;
    press = undefined;
    if (event.type === 'pointercancel') drag?.cancel?.();
    else if (hasMoved) drag?.end?.(camera.onTable(spot(event)));
    else if (drag?.tap) drag.tap();
    else handlers().onTap?.(pointingOf(event));
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
    const rate = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? (event.ctrlKey ? 0.01 : 0.0016) : 0.05;
    camera.zoom(Math.exp(-clamp(event.deltaY * rate, -0.4, 0.4)), spot(event));
  };

  const key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = PAN_KEYS[event.key];
    const step = event.shiftKey ? 6 : 40;
    if (way && camera.turn && event.shiftKey) camera.turn([way[0] * 25, way[1] * 25]);
    else if (way) camera.pan([way[0] * step, way[1] * step]);
    else if (event.key === '+' || event.key === '=') camera.zoom(1.3);
    else if (event.key === '-') camera.zoom(1 / 1.3);
    else if (event.key === '0') camera.showAll();
    else if (event.key === 'Enter') handlers().onTap?.(pointing(camera.middle, SLACK.touch, event.shiftKey));
    else return;
    if (way) board.dataset.keys = '';
    event.preventDefault();
  };

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  board.addEventListener('pointerdown', down, options);
  board.addEventListener('pointerdown', () => delete board.dataset.keys, options);
  board.addEventListener('pointermove', move, options);
  board.addEventListener('pointerup', up, options);
  board.addEventListener('pointercancel', up, options);
  board.addEventListener('pointerleave', () => handlers().onHover?.(null), options);
  board.addEventListener('wheel', wheel, options);
  if (camera.turn) board.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  board.addEventListener('keydown', key, options);
  return () => stop.abort();
}
