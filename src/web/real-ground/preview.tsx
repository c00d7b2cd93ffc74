// The data, with the table's frame over it to drag and turn.
import { Crosshair, Maximize, Minus, Plus, RectangleHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { type Frame, projectFrame } from '../../battlefields/real-ground/frame.js';
import type { ModernThing } from '../../battlefields/real-ground/tags.js';
import type { GeoBounds } from '../../formats/geo/sources.js';
import { bearing, compass, direction } from '../../geometry/compass.js';
import { roundTo } from '../../geometry/numbers.js';
import {
  between,
  boundsMeet,
  boundsOf,
  centreOf,
  distance,
  minus,
  plus,
  type Point,
} from '../../geometry/point.js';
import { contains } from '../../geometry/polygon.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { cornersOfTable } from '../../model/scenario.js';
import { fromMercator, toMercator } from '../../services/mercator.js';
import '../board/board.css';
import { Credit } from '../board/credit.js';
import { type Drag, listen, type Pointing } from '../board/gestures.js';
import { IconButton } from '../ui/button.js';
import { askImporter, useWork } from './importer.js';
import type { Input } from './inputs.js';
import { cornersOf, fitView, type MapView, panView, toScreen, toWorld, zoomView } from './map-view.js';

interface PreviewProps {
  readonly inputs: readonly Input[];
  /** The boxes that the data covers. */
  readonly extents: readonly GeoBounds[];
  readonly credits: readonly string[];
  readonly frame: Frame;
  readonly rules: RuleSet;
  readonly leaveOut: readonly ModernThing[];
  readonly onFrame: (frame: Frame) => void;
}

/** In pixels: from the frame's top edge to the knob that turns it, and the knob's radius. */
const [STALK, KNOB] = [30, 13];
/** The share of the preview that the frame fills at first. */
const FILLING = 0.62;
const PAINT_REST_MS = 120;
const MOVE_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};
const TURN_KEYS: Readonly<Record<string, number>> = { '[': -5, ']': 5, '{': -1, '}': 1 };

/** In the world, clockwise from its top left. */
function outlineOf(frame: Frame, rules: RuleSet): Point[] {
  return cornersOfTable(frame).map(projectFrame(frame, rules).toGlobe).map(toMercator);
}

function moveFrame(frame: Frame, to: Point): Frame {
  const [lon, lat] = fromMercator(to);
  return { ...frame, centre: { lat, lon } };
}

export function Preview(props: PreviewProps): ReactNode {
  const { inputs, extents, credits, rules, leaveOut, onFrame } = props;
  const viewport = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<Frame>();
  const frame = held ?? props.frame;
  const outline = outlineOf(frame, rules);
  const middle = toMercator([frame.centre.lon, frame.centre.lat]);
  const [view, setView] = useState<MapView>({ centre: middle, scale: 1, size: [0, 0] });
  const corners = outline.map((corner) => toScreen(view, corner));
  const top = centreOf(corners.slice(0, 2));
  const knob = plus(top, direction(frame.bearing ?? 0), STALK);
  const centre = between([0, 0], view.size, 0.5);

  const showFrame = (size = view.size): void => setView(fitView(size, outline, FILLING));
  const showAll = (): void => setView(fitView(view.size, [...outline, ...extents.flatMap(cornersOf)], 0.9));
  const zoom = (times: number, about = centre): void => setView((was) => zoomView(was, times, about));

  const onPress = ({ at, slack }: Pointing): Drag | undefined => {
    const isOnKnob = distance(at, toWorld(view, knob)) < slack + KNOB / view.scale / 2;
    if (!isOnKnob && !contains(corners, toScreen(view, at))) return undefined;
    const follow = (to: Point): Frame =>
      isOnKnob
        ? { ...frame, bearing: compass(roundTo(bearing(toScreen(view, middle), toScreen(view, to)), 1)) }
        : moveFrame(frame, plus(middle, minus(to, at)));
    return {
      move: (to) => setHeld(follow(to)),
      end: (to) => {
        setHeld(undefined);
        onFrame(follow(to));
      },
      cancel: () => setHeld(undefined),
    };
  };
  const onKey = (event: KeyboardEvent): void => {
    const [way, turn] = [MOVE_KEYS[event.key], TURN_KEYS[event.key]];
    if (way !== undefined && !event.altKey && !event.metaKey)
      onFrame(moveFrame(frame, plus(middle, direction(way), (event.shiftKey ? 3 : 20) / view.scale)));
    else if (turn !== undefined && !event.metaKey)
      onFrame({ ...frame, bearing: compass((frame.bearing ?? 0) + turn) });
    else return;
    // The gestures would pan the map too.
    event.stopPropagation();
    event.preventDefault();
  };

  const latest = useRef({ view, middle, centre, onPress, showFrame, showAll, zoom });
  useLayoutEffect(() => {
    latest.current = { view, middle, centre, onPress, showFrame, showAll, zoom };
  });
  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return undefined;
    const sizes = new ResizeObserver(() => {
      const [size, was] = [[element.clientWidth, element.clientHeight] as const, latest.current.view];
      if (size[0] * size[1] === 0) return;
      if (was.size[0] === 0) latest.current.showFrame(size);
      else setView({ ...was, size, scale: (was.scale * Math.min(...size)) / Math.min(...was.size) });
    });
    sizes.observe(element);
    const stop = listen(
      element,
      {
        get middle() {
          return latest.current.centre;
        },
        onTable: (pixel) => toWorld(latest.current.view, pixel),
        pan: (pixels) => setView((was) => panView(was, pixels)),
        zoom: (times, about) => latest.current.zoom(times, about),
        showAll: () => latest.current.showAll(),
      },
      () => latest.current,
    );
    return () => {
      sizes.disconnect();
      stop();
    };
  }, []);
  useLayoutEffect(() => {
    if (latest.current.view.size[0] > 0) latest.current.showFrame();
  }, [frame.width, frame.depth, rules.scale.metresPerUnit.value]);
  // A frame that is typed or nudged out of sight is followed.
  useLayoutEffect(() => {
    const { view: was, middle: at } = latest.current;
    const isInSight = toScreen(was, at).every((along, axis) => along >= 0 && along <= (was.size[axis] ?? 0));
    if (!isInSight) setView((now) => ({ ...now, centre: at }));
  }, [props.frame]);

  const shown = boundsOf([toWorld(view, [0, 0]), toWorld(view, view.size)]);
  const isBlank =
    view.size[0] > 0 && !extents.some((extent) => boundsMeet(shown, boundsOf(cornersOf(extent))));
  const path = `M${corners.join(' ')}Z`;
  return (
    <>
      <div className="board">
        <div
          ref={viewport}
          className="viewport import-preview"
          tabIndex={0}
          role="application"
          aria-label="The ground, with the table’s frame. Arrow keys move the frame, square brackets turn it, and plus and minus zoom."
          onKeyDownCapture={onKey}
        >
          {view.size[0] > 0 && (
            <>
              <Painting inputs={inputs} view={view} leaveOut={leaveOut} />
              <svg aria-hidden>
                <path className="import-beyond" d={`M0 0H${view.size[0]}V${view.size[1]}H0Z${path}`} />
                <path className="import-casing" d={`${path}M${String(top)} ${String(knob)}`} />
                <path className="import-frame" d={path} />
                <path className="import-stalk" d={`M${String(top)} ${String(knob)}`} />
                <g className="import-knob" transform={`translate(${String(knob)})`}>
                  <circle r={KNOB} />
                  <path d="M6 0a6 6 0 1 1-2-4.5L6-2.5M6-6.5v4h-4" />
                </g>
              </svg>
            </>
          )}
        </div>
        {isBlank && <p className="hud top small">There is no data here.</p>}
        <div className="hud left">
          <IconButton icon={RectangleHorizontal} label="Show the frame" onClick={() => showFrame()} />
          <IconButton
            icon={Crosshair}
            label="Bring the frame here"
            onClick={() => onFrame(moveFrame(frame, view.centre))}
          />
        </div>
        <div className="hud zoom">
          <IconButton icon={Plus} label="Zoom in" onClick={() => zoom(1.5)} />
          <IconButton icon={Minus} label="Zoom out" onClick={() => zoom(1 / 1.5)} />
          <IconButton icon={Maximize} label="Show all the data" onClick={showAll} />
        </div>
      </div>
      <Credit battlefield={{ source: { credits } }} />
    </>
  );
}

/** The last picture slides and stretches with the view, until the worker has painted the next. */
function Painting({
  inputs,
  view,
  leaveOut,
}: Pick<PreviewProps, 'inputs' | 'leaveOut'> & { readonly view: MapView }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useCallback(async () => {
    const density = Math.min(2, devicePixelRatio);
    return {
      view,
      picture: await askImporter((importer) => importer.paint(inputs, view, density, leaveOut)),
    };
  }, [inputs, view, leaveOut]);
  const { value: painted, isBusy } = useWork(paint, PAINT_REST_MS);
  useLayoutEffect(() => {
    if (!painted || !canvas.current) return;
    const { picture } = painted;
    Object.assign(canvas.current, { width: picture.width, height: picture.height });
    canvas.current.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
  }, [painted]);
  const was = painted?.view ?? view;
  const [left, top] = toScreen(view, toWorld(was, [0, 0]));
  const transform = `translate(${left}px, ${top}px) scale(${view.scale / was.scale})`;
  return (
    <canvas ref={canvas} aria-busy={isBusy} style={{ width: was.size[0], height: was.size[1], transform }} />
  );
}
