import {
  Archive,
  BookOpen,
  Calculator,
  Dices,
  FolderOpen,
  GraduationCap,
  MapPinned,
  PencilRuler,
  Swords,
} from 'lucide-react';
import { lazy, type ReactNode, Suspense, useCallback, useEffect, useRef, useState } from 'react';
import { SHIPPED_POSTERS } from 'virtual:shipped-posters';
import { Link } from 'wouter';
import { pickFiles } from '../browser/files.js';
import { Install, NewVersion } from '../install/install.js';
import { onWaking } from '../link/backoff.js';
import { type GameEntry, games } from '../shelf/games.js';
import { type OwnScenario, ownScenarios, removeScenario } from '../shelf/scenarios.js';
import { BACKUP_KIND } from '../shelf/shelf.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { useDrop } from '../browser/drop.js';
import { GameList } from './game-list.js';
import { HeroArt } from './hero-art.js';
import './home.css';
import { ScenarioCard } from './scenario-card.js';

// It brings the whole engine with it.
const Opening = lazy(async () => ({ default: (await import('./opening.js')).Opening }));

const BackupDialog = lazy(async () => ({ default: (await import('./backup-dialog.js')).BackupDialog }));

/** The historical battles make a hard first game, and Boot Camp has no fighting, so these come last. */
const LAST = ['arracourt', 'villers-bocage', 'miteiriya-ridge', 'boot-camp'];
const SHIPPED = [...SHIPPED_POSTERS.keys()].sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));

const TOOLS = [
  { to: '/calculators', icon: Calculator, label: 'Calculators' },
  { to: '/editor', icon: PencilRuler, label: 'Scenario editor' },
  { to: '/import', icon: MapPinned, label: 'Real ground' },
  { to: '/rules', icon: BookOpen, label: 'Rules' },
];

interface Stored {
  readonly entries: readonly GameEntry[];
  readonly scenarios: readonly OwnScenario[];
}

async function refreshLinkedGames(): Promise<void> {
  if (!(await games.all()).some(({ where }) => where === 'link')) return;
  // If it cannot be loaded, the server is away and has nothing to tell.
  const linked = await import('../link/entries.js').catch(() => undefined);
  await linked?.refreshEntries();
}

/** What this browser keeps, read afresh whenever the tab comes back into view. */
function useStored(): [Stored, () => void] {
  const [kept, setKept] = useState<Stored>({ entries: [], scenarios: [] });
  const read = useCallback(() => {
    void Promise.all([games.all(), ownScenarios.all()]).then(([entries, scenarios]) =>
      setKept({ entries, scenarios }),
    );
  }, []);
  useEffect(() => {
    const catchUp = (): void => {
      read();
      void refreshLinkedGames().then(read);
    };
    catchUp();
    return onWaking(catchUp);
  }, [read]);
  return [kept, read];
}

async function isBackup(file: File | undefined): Promise<boolean> {
  const head = await file
    ?.slice(0, 200)
    .text()
    .catch(() => '');
  return head?.includes(BACKUP_KIND) ?? false;
}

export function Home(): ReactNode {
  const [{ entries, scenarios }, reread] = useStored();
  const [files, setFiles] = useState<readonly File[]>([]);
  const [doomed, setDoomed] = useState<OwnScenario>();
  const battles = useRef<HTMLHeadingElement>(null);
  const [backup, setBackup] = useState<{ readonly file?: File }>();
  const openFiles = useCallback((picked: File[]): void => {
    const [file] = picked;
    void isBackup(file).then((is) => (is ? setBackup({ file }) : setFiles(picked)));
  }, []);
  const isDragging = useDrop(openFiles);
  const toBattles = (): void => {
    battles.current?.focus({ preventScroll: true });
    battles.current?.scrollIntoView({ behavior: 'smooth' });
  };
  return (
    <div className="home">
      <header className="hero">
        <HeroArt />
        <div className="hero-words stack">
          <h1>Hulldown</h1>
          <p className="hero-line">
            Second World War tank battles in which you see only what your crews see.
          </p>
          <p className="muted">
            A digital umpire for double-blind wargames. Play the bot or a friend, with no account.
          </p>
          <div className="row">
            <Link href="/tutorial" className="button primary">
              <GraduationCap size={20} aria-hidden />
              Learn to play
            </Link>
            <Link href="/quick" className="button plain">
              <Dices size={18} aria-hidden />
              Quick battle
            </Link>
            <Button icon={Swords} onClick={toBattles}>
              Pick a battle
            </Button>
          </div>
        </div>
      </header>
      <main className="home-main">
        <NewVersion />
        <nav className="home-tools" aria-label="Tools">
          <Button
            look="quiet"
            icon={FolderOpen}
            title="A scenario or a saved game. You can drop one on this page too."
            onClick={() => void pickFiles('.yaml,.yml,.json,.txt', true).then(openFiles)}
          >
            Open a file
          </Button>
          {TOOLS.map(({ to, icon: Icon, label }) => (
            <Link key={to} href={to} className="button quiet">
              <Icon size={18} aria-hidden />
              {label}
            </Link>
          ))}
          <Button look="quiet" icon={Archive} onClick={() => setBackup({})}>
            Back up
          </Button>
        </nav>
        {entries.length > 0 && (
          <section className="stack" aria-label="Your games">
            <h2>Your games</h2>
            <GameList entries={entries} onChange={reread} />
          </section>
        )}
        <section className="stack" aria-label="Battles">
          <h2 ref={battles} tabIndex={-1}>
            Battles
          </h2>
          <ul className="plain-list home-cards">
            {SHIPPED.map((id) => (
              <ScenarioCard key={id} id={id} />
            ))}
          </ul>
        </section>
        {scenarios.length > 0 && (
          <section className="stack" aria-label="Your scenarios">
            <h2>Your scenarios</h2>
            <ul className="plain-list home-cards">
              {scenarios.map((own) => (
                <ScenarioCard
                  key={own.id}
                  id={own.id}
                  file={{ name: own.name, content: own.text }}
                  onDelete={() => setDoomed(own)}
                />
              ))}
            </ul>
          </section>
        )}
        <Install />
      </main>
      {isDragging && <p className="home-drop">Drop a scenario or a saved game</p>}
      <Suspense>{files.length > 0 && <Opening files={files} onClose={() => setFiles([])} />}</Suspense>
      <Suspense>
        {backup && (
          <BackupDialog
            file={backup.file}
            onClose={() => {
              setBackup(undefined);
              reread();
            }}
          />
        )}
      </Suspense>
      {doomed && (
        <Confirm
          title="Delete this scenario?"
          verb="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => void removeScenario(doomed.id).then(reread)}
        >
          <p>
            <b>{doomed.name}</b> will be gone from this browser for good. Games of it are kept.
          </p>
        </Confirm>
      )}
    </div>
  );
}
