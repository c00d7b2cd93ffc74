// What each seat has entered and not yet sent. The game owns it, so every device, a saved file, a deadline and the
// umpire's force all find the same one. It is not logged until it is played, as the ordinary commands that it holds.
import { omit } from 'es-toolkit';
import { type Command, type Draft, type SavedDraft, UMPIRE } from '../model/command.js';
import { distinct, isSame } from '../base/collections.js';
import { accept, known, refuse, type Result } from '../base/result.js';
import { deployByDefault, listUnplaced } from '../rules/orders/deployment.js';
import { listOf } from '../base/words.js';
import { Names } from '../report/names.js';
import { askedOf } from './flow.js';
import { draftOf, idOf, questionOf, type Sender } from './questions.js';
import type { GameRecord, Notice } from './record.js';
import { outcomesReportedBy } from './reports.js';
import { runCommand } from './run-command.js';
import { sideView, umpireView } from './views.js';

type Part = keyof Draft;

const PART_SENT_BY: Partial<Record<Command['kind'], Part>> = {
  deploy: 'deploy',
  orders: 'orders',
  steer: 'steer',
  outcome: 'outcomes',
  correct: 'correct',
};

const PARTS_ASKED = {
  deploy: ['deploy'],
  orders: ['orders', 'outcomes'],
  steer: ['steer'],
  roll: [],
  outcomes: ['outcomes'],
  [UMPIRE]: ['correct', 'outcomes'],
} as const;

const NOUNS: Readonly<Record<Part, string>> = {
  deploy: 'place',
  orders: 'order',
  steer: 'new path',
  outcomes: 'report of fire',
  correct: 'correction',
};

interface DraftsOutcome {
  readonly record: GameRecord;
  readonly notices: readonly Notice[];
}

/** `runCommand`, with whatever the command does to drafts. */
export function runWithDrafts(record: GameRecord, sender: Sender, command: Command): Result<GameRecord> {
  if (command.kind === 'draft') return saveDraft(record, sender, command.draft);
  const played = playDrafts(record, sender, command);
  if (!played.ok) return played;
  const before = played.value.record;
  const next = runCommand(before, sender, command);
  if (!next.ok) return next;
  if (command.kind === 'unready' && sender !== UMPIRE && askedOf(next.value.state, sender) === 'deploy')
    return accept(reopenPlacements(next.value, sender));
  const lapses = command.kind === 'rewind' ? [] : umpiresLapse(before, next.value);
  return accept(addNotices(dropSent(next.value, sender, command), [...played.value.notices, ...lapses]));
}

/** How the game would stand after a seat's accepted "ready", were it still waiting for another. */
export function holdAtReady(start: GameRecord, id: string, command: Command): GameRecord {
  const played = playDrafts(
    start,
    known(
      start.seats.find((seat) => seat.id === id),
      'the seat',
    ),
    command,
  );
  const { record, notices } = known(played.ok ? played.value : undefined, 'the draft that was accepted');
  const { state, log } = record;
  const entry = { seat: id, command, turn: state.world.turn, rolls: [], events: [], notices };
  return { ...record, state: { ...state, ready: [...state.ready, id] }, log: [...log, entry] };
}

function saveDraft(record: GameRecord, sender: Sender, draft: SavedDraft): Result<GameRecord> {
  const parts = partsAsked(record, sender);
  if (!parts) return refuse('you have said that you are ready, and the game is waiting.');
  if (draft.stamp <= currentDraft(record, sender).stamp) return accept(record);
  const saved = putDraft(record, sender, draft);
  if (!parts.includes('orders')) return accept(saved);
  // Team-mates and the umpire see orders as they are written.
  return accept({ ...saved, state: playWhatHolds(saved, sender, 'orders').record.state });
}

/** A player's own "ready" is refused if any of the draft is. A deadline and the umpire's force play all that holds. */
function playDrafts(start: GameRecord, sender: Sender, command: Command): Result<DraftsOutcome> {
  if (command.kind === 'force' && sender === UMPIRE)
    return accept(playUnready(start, [UMPIRE, ...start.seats]));
  if (command.kind !== 'ready' || sender === UMPIRE) return accept({ record: start, notices: [] });
  if (command.late) {
    const { record, notices } = playUnready(start, [sender]);
    return accept({ record, notices: [noticeTo(start, sender, timeUpText(start, sender)), ...notices] });
  }
  let record = start;
  for (const part of partsAsked(start, sender) ?? []) {
    const items = listUnsent(start, sender, part);
    const next = items ? runCommand(record, sender, commandFor(part, items)) : accept(record);
    if (!next.ok) return next;
    record = next.value;
  }
  return accept({ record, notices: [] });
}

/** What changes the table goes first, since it may undo an order. */
function playUnready(start: GameRecord, senders: readonly Sender[]): DraftsOutcome {
  let record = start;
  const notices: Notice[] = [];
  for (const part of ['correct', 'outcomes', 'deploy', 'orders', 'steer'] as const)
    for (const sender of senders) {
      if (!partsAsked(record, sender)?.includes(part)) continue;
      const played = playWhatHolds(record, sender, part);
      record = played.record;
      notices.push(...played.notices);
    }
  for (const sender of senders) {
    if (sender === UMPIRE || askedOf(record.state, sender) !== 'deploy') continue;
    const view = sideView(record, sender);
    const left = listUnplaced(view.units, sender.platoons);
    const deploy = deployByDefault(view).filter(({ unit }) => left.some(({ id }) => id === unit));
    const placed = deploy.length > 0 ? runCommand(record, sender, { kind: 'deploy', deploy }) : undefined;
    if (!placed?.ok) continue;
    record = placed.value;
    notices.push(
      noticeTo(record, sender, `Placed for you: ${listOf(left.map(({ id }) => new Names(view).of(id)))}.`),
    );
  }
  const drafts = record.state.drafts?.filter(({ seat }) => seat !== UMPIRE || !senders.includes(UMPIRE));
  return { record: drafts ? { ...record, state: { ...record.state, drafts } } : record, notices };
}

function playWhatHolds(record: GameRecord, sender: Sender, part: Part): DraftsOutcome {
  const notices: Notice[] = [];
  for (let items = listUnsent(record, sender, part); items;) {
    const next = runCommand(record, sender, commandFor(part, items));
    if (next.ok) return { record: next.value, notices };
    if (items.length === 0) break;
    const last = items.length - 1;
    // A refusal that names none of them, such as a clash with a team-mate, is laid at the latest.
    const faults = new Map(next.problems.map(({ path, message }) => [Number(path[1] ?? last), message]));
    for (const [index, why] of faults) {
      const text = `Your ${NOUNS[part]} for ${subjectOf(record, sender, items[index])} could not be used: ${why}`;
      notices.push(noticeTo(record, sender, text));
    }
    const left: Draft[Part][number][] = items.filter((_, index) => !faults.has(index));
    items = left.length < items.length ? left : undefined;
  }
  return { record, notices };
}

function partsAsked({ state }: GameRecord, sender: Sender): readonly Part[] | undefined {
  const asked = sender === UMPIRE ? UMPIRE : askedOf(state, sender);
  return asked ? PARTS_ASKED[asked] : undefined;
}

function currentDraft(record: GameRecord, sender: Sender): SavedDraft {
  // Naming the question takes a hash, which a game between bots need never pay for.
  return draftOf(record.state, idOf(sender), record.state.drafts ? questionOf(record, sender) : '');
}

/** Undefined if the seat has entered nothing that the game does not have. */
function listUnsent(
  record: GameRecord,
  sender: Sender,
  part: Part,
): readonly Draft[Part][number][] | undefined {
  const items = currentDraft(record, sender)[part];
  if (part === 'orders') return items;
  const sent =
    part === 'outcomes' && items ? outcomesReportedBy(record, idOf(sender), record.state.world.turn) : [];
  return isSame(items, sent) ? undefined : items;
}

function commandFor(part: Part, items: readonly Draft[Part][number][]): Command {
  const replace = part === 'orders' || part === 'outcomes';
  return {
    kind: part === 'outcomes' ? 'outcome' : part,
    [part]: items,
    ...(replace && { replace }),
  } as Command;
}

function putDraft(record: GameRecord, sender: Sender, draft: SavedDraft): GameRecord {
  const seat = idOf(sender);
  const others = (record.state.drafts ?? []).filter((each) => each.seat !== seat);
  const drafts = [...others, { seat, question: questionOf(record, sender), draft }];
  return { ...record, state: { ...record.state, drafts } };
}

/** The places that a seat has sent are its draft again, so that it can move them. */
function reopenPlacements(record: GameRecord, sender: Sender): GameRecord {
  const sent = record.log.flatMap(({ seat, command }) =>
    seat === idOf(sender) && command.kind === 'deploy' ? command.deploy : [],
  );
  const deploy = [...new Map(sent.map((each) => [each.unit, each])).values()];
  return putDraft(record, sender, { deploy, stamp: 1 });
}

/** What a seat sends outright is later than its draft, and takes the place of that part of it. */
function dropSent(record: GameRecord, sender: Sender, command: Command): GameRecord {
  const part = PART_SENT_BY[command.kind];
  const draft = currentDraft(record, sender);
  if (!part || !draft[part]) return record;
  const others =
    command.kind === 'deploy'
      ? { deploy: draft.deploy?.filter(({ unit }) => !command.deploy.some((each) => each.unit === unit)) }
      : {};
  return putDraft(record, sender, { ...omit(draft, [part]), ...others, stamp: draft.stamp + 1 });
}

/** A correction was written for a table that has now moved, so it is not made unasked. */
function umpiresLapse(before: GameRecord, after: GameRecord): Notice[] {
  if (after.state.drafts?.some(({ seat }) => seat === UMPIRE)) return [];
  return PARTS_ASKED[UMPIRE].flatMap((part) => {
    const items = listUnsent(before, UMPIRE, part);
    if (!items) return [];
    const subjects = listOf(distinct(items.map((item) => subjectOf(before, UMPIRE, item))));
    const text = `The game moved on before you sent your ${NOUNS[part]} for ${subjects}, so it was not used.`;
    return noticeTo(before, UMPIRE, text);
  });
}

function subjectOf(record: GameRecord, sender: Sender, item: Draft[Part][number] | undefined): string {
  if (!item || 'smoke' in item) return 'smoke';
  if ('light' in item) return 'star shells';
  const id = 'unit' in item ? item.unit : (item.platoon ?? ('company' in item ? item.company : undefined));
  return new Names(sender === UMPIRE ? umpireView(record) : sideView(record, sender)).of(id ?? '');
}

function timeUpText({ state }: GameRecord, seat: Exclude<Sender, typeof UMPIRE>): string {
  const { turn } = state.world;
  const what = {
    deploy: 'deployment, so any units that were left were placed for you',
    orders: `the orders of turn ${turn + 1}`,
    steer: `steering in turn ${turn + 1}`,
    roll: `the dice of turn ${turn + 1}`,
    outcomes: `the report of turn ${turn}'s fire`,
  }[askedOf(state, seat) ?? 'orders'];
  return `Your time ran out for ${what}. You were taken as ready, with what you had entered.`;
}

function noticeTo({ state }: GameRecord, sender: Sender, text: string): Notice {
  return { seat: idOf(sender), turn: state.world.turn, text };
}

function addNotices(record: GameRecord, notices: readonly Notice[]): GameRecord {
  const last = record.log.at(-1);
  return last && notices.length > 0 ? { ...record, log: record.log.with(-1, { ...last, notices }) } : record;
}
