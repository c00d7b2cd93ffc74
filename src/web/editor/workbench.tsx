import {
  CircleCheck,
  CircleHelp,
  Copy,
  Download,
  Play,
  Printer,
  Redo2,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { count } from '../../base/words.js';
import { queryBattlefield } from '../../formats/scenario/queries.js';
import type { BoardControl } from '../board/board.js';
import { download } from '../browser/files.js';
import { useWatched } from '../browser/watched.js';
import { Button, IconButton } from '../ui/button.js';
import { Dialog, Menu } from '../ui/dialog.js';
import { toast } from '../ui/notices.js';
import { BackLink, useTitle } from '../ui/page.js';
import { type Tab, Workspace } from '../ui/workspace.js';
import { finishShape, restorePoint, takeBackPoint } from './actions.js';
import { EditorContext, PICK } from './context.js';
import { useEditorState } from './ui-state.js';
import type { PageId } from './draft/faults.js';
import { copyScenario, exportScenario } from './draft/stored.js';
import { titleOf } from './draft/draft.js';
import type { Session } from './draft/session.js';
import './editor.css';
import { isTypedIn, useKeys } from './keys.js';
import { ForcesPage } from './panels/forces-page.js';
import { GamePage } from './panels/game-page.js';
import { ProblemsPage } from './panels/problems-page.js';
import { SightPanel } from './panels/sight-panel.js';
import { TerrainPage } from './panels/terrain-page.js';
import { YamlPage } from './panels/yaml-page.js';
import { photos, shelveWithPhoto, type Tracing } from './photo/photo.js';
import { Picture } from './photo/picture.js';
import { useSyncing } from './syncing.js';
import { EditorBoard } from './table/editor-board.js';

const SAVING = {
  untouched: 'Saved once you change it',
  saved: 'Saved in this browser',
  saving: 'Saving…',
  failed: 'Not saved',
  clash: 'Not saved',
};

export interface WorkbenchProps {
  readonly session: Session;
  readonly tracing?: Tracing | undefined;
  /** The shipped scenario that it began as. */
  readonly original?: string;
}

export function Workbench({ session, tracing: firstTracing, original }: WorkbenchProps): ReactNode {
  const { draft, canUndo, canRedo, saving } = useWatched(session.state);
  const board = useRef<BoardControl>(null);
  const editor = useEditorState(session, draft, board);
  const [tracing, setTracing] = useState(firstTracing);
  const [, navigate] = useLocation();
  const { ui, updateUi } = editor;
  const { id } = session.record;
  useTitle(titleOf(draft));
  useSyncing(session, () => finishShape(editor));

  const keepTracing = (next: Tracing | undefined): void => {
    setTracing(next);
    session.keep();
    void (next ? photos.put({ ...next, id, updated: Date.now() }) : photos.remove(id));
  };
  const travel = (way: 'undo' | 'redo'): void => {
    // On a touch screen, the box that was being typed in keeps the focus, and would go on showing what was typed.
    if (isTypedIn(document.activeElement)) document.activeElement.blur();
    if (ui.tapped.length === 0 && (way === 'undo' || ui.takenBack.length === 0)) {
      updateUi({ point: undefined, tapped: [] });
      session[way]();
    } else (way === 'undo' ? takeBackPoint : restorePoint)(editor);
  };
  const save = (): void => {
    const { name, content } = exportScenario(session.record, session.draft);
    download(name, new Blob([typeof content === 'string' ? content : new Uint8Array(content)]));
  };
  const leaveFor = async (screen: 'new' | 'print'): Promise<void> => {
    finishShape(editor);
    const { problems } = session.draft;
    if (problems.length > 0) {
      updateUi({ page: 'problems' });
      toast(`Mend ${count(problems.length, 'problem')} first.`);
    } else if (await session.saved()) {
      const isUntouched = session.state.get().saving === 'untouched';
      navigate(`/${screen}/${isUntouched ? (original ?? id) : id}`);
    }
  };
  const duplicate = async (): Promise<void> => {
    const copy = copyScenario(session.draft.text, session.record);
    await shelveWithPhoto(copy, tracing);
    navigate(`/editor/${copy.id}`);
  };
  useKeys(editor, { undo: () => travel('undo'), redo: () => travel('redo'), save });

  const pages: Record<PageId, ReactNode> = {
    terrain: <TerrainPage tracing={tracing} onTracing={keepTracing} />,
    forces: <ForcesPage />,
    game: <GamePage />,
    yaml: <YamlPage />,
    problems: <ProblemsPage />,
  };
  return (
    <EditorContext value={editor}>
      <div className="editor" data-page={ui.page}>
        <Workspace
          bar={
            <>
              <BackLink to="/editor" />
              <h1>{titleOf(draft)}</h1>
              <p className="editor-saving muted small grow" data-saving={saving}>
                {SAVING[saving]}
              </p>
              <IconButton
                icon={Undo2}
                label="Undo"
                disabled={!canUndo && ui.tapped.length === 0}
                onClick={() => travel('undo')}
              />
              <IconButton
                icon={Redo2}
                label="Redo"
                disabled={ui.takenBack.length === 0 && (!canRedo || ui.tapped.length > 0)}
                onClick={() => travel('redo')}
              />
              <Menu
                items={[
                  { label: 'Save to a file', icon: Download, onPick: save },
                  { label: 'Print', icon: Printer, onPick: () => void leaveFor('print') },
                  { label: 'Make a copy', icon: Copy, onPick: () => void duplicate() },
                ]}
              />
              <Button look="primary" icon={Play} onClick={() => leaveFor('new')}>
                Play
              </Button>
            </>
          }
          board={
            <EditorBoard
              ref={board}
              photo={
                tracing && <Picture blob={tracing.straightened} alt="" style={{ opacity: tracing.opacity }} />
              }
            />
          }
          tabs={listTabs(draft.problems.length, queryBattlefield(draft.battlefield).length)}
          tab={ui.page}
          onTab={(page) => {
            finishShape(editor);
            updateUi({ page, tool: PICK, tapped: [], picked: undefined, point: undefined });
          }}
        >
          {ui.page !== 'yaml' && <SightPanel />}
          <ScrollToTop key={ui.tool.name === 'terrain' ? '' : String(ui.picked)} />
          {pages[ui.page]}
        </Workspace>
      </div>
      {saving === 'clash' && (
        <Dialog
          title="Changed in another tab"
          onClose={() => void duplicate()}
          actions={
            <>
              <Button onClick={() => location.reload()}>Load that version</Button>
              <Button look="primary" onClick={duplicate}>
                Keep mine as a copy
              </Button>
            </>
          }
        >
          <p>
            Another tab has saved this scenario since you opened it here, so your last change has not been
            saved over it.
          </p>
        </Dialog>
      )}
    </EditorContext>
  );
}

function listTabs(problems: number, queries: number): Tab<PageId>[] {
  const shown = problems || queries;
  const Icon = problems > 0 ? TriangleAlert : queries > 0 ? CircleHelp : CircleCheck;
  const tone = problems > 0 ? 'complaint' : queries > 0 ? 'query' : 'sound';
  const words = problems > 0 ? count(problems, 'problem') : count(queries, 'query', 'queries');
  const verdict = (
    <span className={`editor-verdict editor-${tone}`}>
      <Icon size={17} aria-hidden />
      {shown > 0 && <span aria-hidden>{shown}</span>}
      <span className="unseen">{shown > 0 ? words : 'No problems'}</span>
    </span>
  );
  return [
    { id: 'terrain', label: 'Terrain' },
    { id: 'forces', label: 'Forces' },
    { id: 'game', label: 'Game' },
    { id: 'yaml', label: 'YAML' },
    { id: 'problems', label: verdict },
  ];
}

/** A newly picked thing's form is shown from its head, and the keyboard stays in the panel that it was in. */
function ScrollToTop(): ReactNode {
  const mark = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const panel = mark.current?.parentElement;
    panel?.scrollTo(0, 0);
    if (document.activeElement === document.body) panel?.focus();
  }, []);
  return <span ref={mark} hidden />;
}
