import { distance, type Point } from '../../geometry/point.js';
import type { SideView } from '../../model/view.js';
import { hasPath } from '../play/orders/pen.js';
import { planningFor } from '../play/orders/plans.js';
import type { Hand, Session } from '../play/session.js';

type Test = (session: Session<SideView>) => boolean;

export interface Lesson {
  /** The finished turns at which it is given. Once the game is past them, so is the lesson. */
  readonly turn: number;
  readonly title: string;
  readonly text: string;
  /** A spot to ring on the table. */
  readonly ring?: Point;
  /** What is put in the player's hand as it begins. */
  readonly hand?: Partial<Hand>;
  /** The lesson is learnt when this holds. With neither this nor `endsTurn`, it is only to be read. */
  readonly task?: Test;
  /** It is learnt by pressing Ready, which is held back until this holds. */
  readonly endsTurn?: Test;
  /** Given only while the troop may steer. */
  readonly isSteering?: boolean;
}

/** In mm: how near a ring counts as in it. */
export const RING_RADIUS = 34;

const TROOP: Point = [100, 600];
const EAST: Point = [420, 570];
const GULLY: Point = [580, 210];
const OPEN_GROUND: Point = [220, 560];
const ONWARD: Point = [285, 560];
const ORDERING: Partial<Hand> = {
  platoons: ['troop'],
  unit: null,
  contact: null,
  tab: 'desk',
  overlay: 'reach',
};

const isIn = (ring: Point, at: Point | undefined): boolean =>
  at !== undefined && distance(ring, at) <= RING_RADIUS * 1.3;
const isSound: Test = ({ view, draft }) =>
  planningFor(view, draft.orders).sound.length === draft.orders.length;
const staysPut: Test = (session) => isSound(session) && !session.draft.orders.some(hasPath);
const goesTo =
  (ring: Point): Test =>
  (session) =>
    isSound(session) && isIn(ring, session.draft.orders[0]?.path?.at(-1));

export const LESSONS: readonly Lesson[] = [
  {
    turn: 0,
    title: 'Your troop',
    text: 'You have four Shermans in the edge of a wood. German tanks are out there too, but the map shows only what your crews have seen. Pick your troop on the map.',
    ring: TROOP,
    task: ({ hand }) => hand.platoons.length > 0,
  },
  {
    turn: 0,
    title: 'What can they see?',
    text: 'Press Sees, among the map’s tools.',
    task: ({ hand }) => hand.overlay === 'sees',
  },
  {
    turn: 0,
    title: 'Light and shadow',
    text: 'The brighter the ground, the likelier you are to sight a tank on it. Switch “Target moving” off and on: a tank that keeps still is far harder to see.',
  },
  {
    turn: 0,
    title: 'Keep watch',
    text: 'Crews see best when they stand still, with hatches open, looking the right way. Press Watch, below, and then pick the ring to the east.',
    hand: { ...ORDERING, overlay: null },
    ring: EAST,
    task: ({ draft }) => draft.orders.some(({ look }) => look !== undefined),
  },
  {
    turn: 0,
    title: 'End the turn',
    text: 'Both sides give their orders in secret. Stay in the wood, and press Ready.',
    endsTurn: staysPut,
  },
  {
    turn: 1,
    title: 'Contact!',
    text: 'Three Panzer IVs dashed for East Wood, and moving gave them away. Open the Dispatch.',
    ring: [950, 655],
    task: ({ hand }) => hand.tab === 'dispatch',
  },
  {
    turn: 1,
    title: 'The sums',
    text: 'Unfold a contact to see why you sighted it. Factors add up to a distance, and your troop’s roll stretches or shrinks it. You rolled a 1, which halved it.',
  },
  {
    turn: 1,
    title: 'What did you miss?',
    text: 'That gully could hide something. Press Line, among the map’s tools, and then pick the ring.',
    hand: { ...ORDERING, line: [] },
    ring: GULLY,
    task: ({ hand }) => hand.tab === 'sight' && isIn(GULLY, hand.line[1]),
  },
  {
    turn: 1,
    title: 'Hull down',
    text: 'On the floor of the gully a tank shows only its turret, and that through the poplars. On a poor roll you would never know that it was there.',
  },
  {
    turn: 1,
    title: 'Wait and see',
    text: 'With no new order, your troop goes on watching. Press Ready.',
    hand: { platoons: [], tab: 'desk' },
    endsTurn: staysPut,
  },
  {
    turn: 2,
    title: 'Lost',
    text: 'The Panzers stopped among the trees, and you lost them. They stay on your map where you last saw them, fading as the news grows old. Press Exposed.',
    ring: [950, 655],
    task: ({ hand }) => hand.overlay === 'exposure',
  },
  {
    turn: 2,
    title: 'Into the open',
    text: 'Red is where they could sight you. It cannot warn of enemies that you have never seen. Go anyway: pick the ring as your destination.',
    hand: { ...ORDERING, overlay: 'exposure' },
    ring: OPEN_GROUND,
    task: goesTo(OPEN_GROUND),
  },
  {
    turn: 2,
    title: 'Speed factors',
    text: 'A move costs speed factors, and woods cost double. Over half your allowance is full speed, and fast units move first. Drag the dots to bend the path, then press Ready.',
    hand: ORDERING,
    ring: OPEN_GROUND,
    endsTurn: goesTo(OPEN_GROUND),
  },
  {
    turn: 3,
    title: 'Tigers!',
    text: 'They were in the gully all along. Go carefully now: pick the ring, and change the order to Advance.',
    hand: ORDERING,
    ring: ONWARD,
    task: (session) => goesTo(ONWARD)(session) && session.draft.orders[0]?.order === 'advance',
  },
  {
    turn: 3,
    title: 'Initiative',
    text: 'Enemies that move at the same speed, this close together, roll for initiative. Press Ready.',
    ring: ONWARD,
    endsTurn: ({ draft, view }) => view.asked !== 'orders' || draft.orders[0]?.order === 'advance',
  },
  {
    turn: 3,
    title: 'Steer',
    text: 'You won, so you have seen their move before making yours. Pick another destination if you like, and press Ready.',
    isSteering: true,
    endsTurn: () => true,
  },
  {
    turn: 4,
    title: 'Your own orders',
    text: 'Nobody fires in Boot Camp. In a battle your crews shoot at what they sight, and firing gives them away. Give any order that you like, and press Ready.',
    endsTurn: () => true,
  },
  {
    turn: 5,
    title: 'Passed out',
    text: 'That is all there is to it: see first. See the result to lift the fog on what the Germans did, and then pick a battle from the home page.',
    endsTurn: () => true,
  },
];

/** The first lesson from `reached` on that is still to be learnt. */
export function lessonDue(reached: number, session: Session<SideView>): number {
  const { turn, asked, ending } = session.view;
  const due = LESSONS.findIndex(
    (lesson, index) =>
      index >= reached &&
      lesson.turn >= turn &&
      (asked !== 'steer' || lesson.isSteering) &&
      !lesson.task?.(session),
  );
  return due < 0 || ending ? LESSONS.length - 1 : due;
}
