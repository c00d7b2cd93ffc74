import { Download, EyeOff } from 'lucide-react';
import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { answerOffers } from '../../bot/steering.js';
import { type Game, recordOf } from '../../game/record.js';
import { saveGame } from '../../game/storage.js';
import { botSeed } from '../../game/solo.js';
import { accept, known, type Result } from '../../base/result.js';
import { opponent } from '../bot/bot.js';
import { download, fileName } from '../browser/files.js';
import { useLoaded } from '../browser/loaded.js';
import { useWatched } from '../browser/watched.js';
import { draftsOf } from '../play/draft.js';
import { PlayScreen } from '../play/play-screen.js';
import { games, type LocalEntry } from '../shelf/games.js';
import { Button } from '../ui/button.js';
import { DeadEnd } from '../ui/dead-end.js';
import type { MenuItem } from '../ui/dialog.js';
import { Problems } from '../ui/notices.js';
import { Loading } from '../ui/page.js';
import { HandOver } from './hand-over.js';
import { type Holder, mayTakeBack, nextHolder, roundOf } from './hand-overs.js';
import { loadLocalGame, keeperOf } from './keeping.js';
import { LocalGame, type Opponent } from './local-game.js';

const Review = lazy(async () => ({ default: (await import('../review/review.js')).Review }));

/** Carries the id of each game that a tab saves. */
const saves = new BroadcastChannel('hulldown-games');

export default function LocalScreen({ id }: { readonly id: string }): ReactNode {
  const found = useLoaded(
    useCallback(async () => {
      const entry = await games.get(id);
      return entry?.where === 'local' ? { entry, local: resumeGame(entry) } : null;
    }, [id]),
  );
  if (found === undefined) return <Loading />;
  if (found === null)
    return (
      <DeadEnd title="This game is not here">
        <p>It was deleted, or it is kept in another browser. To bring it here, save it to a file there.</p>
      </DeadEnd>
    );
  const { entry, local } = found;
  if (local.ok) return <LocalTable key={id} entry={entry} local={local.value} />;
  return (
    <DeadEnd title="This game cannot be opened">
      <Problems problems={local.problems} />
      <Button icon={Download} onClick={() => saveToFile(entry.name, entry.text)}>
        Save it to a file
      </Button>
    </DeadEnd>
  );
}

function resumeGame(entry: LocalEntry): Result<LocalGame> {
  const read = loadLocalGame(entry);
  if (!read.ok) return read;
  const game = read.value;
  // It may still be thinking about a game that has been left, and this one must not wait for that.
  opponent.interrupt();
  const opponents = new Map(
    entry.bots.map(({ seat, level }): [string, Opponent] => [
      seat,
      // It steers on this thread, for a wait while its worker loads would betray an unseen watcher.
      (view) =>
        view.asked === 'steer'
          ? Promise.resolve(answerOffers(view, level).commands)
          : opponent.ask('move', view, level, botSeed(recordOf(game), seat)),
    ]),
  );
  const keeper = keeperOf(entry, () => saves.postMessage(entry.id));
  return accept(new LocalGame({ id: entry.id, game, opponents, keeper }));
}

function saveToFile(name: string, text: string): void {
  download(fileName(name, 'json'), text, 'application/json');
}

function LocalTable({ entry, local }: { readonly entry: LocalEntry; readonly local: LocalGame }): ReactNode {
  const game: Game = useWatched(local.game);
  const record = recordOf(game);
  const [, navigate] = useLocation();
  const [isReviewing, setReviewing] = useState(record.state.phase === 'over');
  const [holder, setHolder] = useState<Holder>();
  useEffect(() => local.play(), [local]);
  useEffect(() => {
    const refresh = ({ data }: MessageEvent): void => {
      if (data === entry.id) void local.refresh();
    };
    saves.addEventListener('message', refresh);
    return () => saves.removeEventListener('message', refresh);
  }, [entry.id, local]);
  useEffect(() => {
    // Back first shows the page as it was left, perhaps in the other player's hands.
    const cover = (): void => flushSync(() => setHolder(undefined));
    addEventListener('pagehide', cover);
    return () => removeEventListener('pagehide', cover);
  }, []);

  const isShared = entry.people.length > 1;
  const seat = known(nextHolder(record, entry.people, holder), 'a seat for a person');
  const take = (): void => setHolder({ seat, round: roundOf(record) });
  const takeBack = (previous: string): void => {
    // The device may have changed hands already, so the map stays covered.
    setHolder(undefined);
    void local.connection(previous).send({ kind: 'unready' });
  };
  if (isReviewing)
    return (
      <Review
        game={game}
        seat={isShared ? undefined : seat}
        commitment={entry.commitment}
        onLeave={() => navigate('/')}
      />
    );
  if (isShared && holder?.seat !== seat)
    return (
      <HandOver
        record={record}
        seat={seat}
        onTake={take}
        previous={mayTakeBack(record, holder)}
        onTakeBack={takeBack}
      />
    );
  if (holder && holder.round !== roundOf(record)) take();

  const save = async (): Promise<void> => {
    await draftsOf(local.connection(seat)).save();
    saveToFile(entry.name, saveGame(local.game.get()));
  };
  const menu: MenuItem[] = [
    ...(isShared ? [{ label: 'Cover the screen', icon: EyeOff, onPick: () => setHolder(undefined) }] : []),
    { label: 'Save to a file', icon: Download, onPick: () => void save() },
  ];
  return (
    <PlayScreen
      key={seat}
      connection={local.connection(seat)}
      menu={menu}
      onReview={() => setReviewing(true)}
    />
  );
}
