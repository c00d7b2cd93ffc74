import { Download, Upload } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { distinct } from '../../base/collections.js';
import { accept, type Problem, problemsOf, refuse, type Result } from '../../base/result.js';
import { count, inWords, listOf } from '../../base/words.js';
import { download, pickFiles } from '../browser/files.js';
import { useLoaded } from '../browser/loaded.js';
import { collectBackup, restore, siteAddress } from '../shelf/backup.js';
import { type Backup, type BackupItem, readBackup, SETTINGS, writeBackup } from '../shelf/backup-file.js';
import { type Age, type Change, isSafe, nameOf, planRestore, updatedOf } from '../shelf/restore-plan.js';
import { askToPersist, DATABASE_VERSION } from '../shelf/shelf.js';
import { Button } from '../ui/button.js';
import { Toggle } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { Problems, toast } from '../ui/notices.js';
import './backup-dialog.css';

const NOUNS: Readonly<Record<string, string>> = { photos: 'photograph', [SETTINGS]: 'draft or setting' };
const AGE_WORDS: Readonly<Record<Exclude<Age, 'missing'>, string>> = {
  newer: "The file's is newer",
  older: "This browser's is newer",
  unknown: 'They differ, and either may be newer',
};

const nounFor = (store: string): string => NOUNS[store] ?? store.replace(/s$/, '').replaceAll('-', ' ');
const formatTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function describeItems(items: readonly BackupItem[]): string {
  const stores = items.map(({ store }) => store);
  return listOf(
    distinct(stores).map((store) =>
      count(
        stores.filter((each) => each === store).length,
        nounFor(store),
        store === SETTINGS ? 'drafts and settings' : undefined,
      ),
    ),
  );
}

interface BackupDialogProps {
  /** One that was dropped on the page. */
  readonly file?: File;
  readonly onClose: () => void;
}

export function BackupDialog({ file: given, onClose }: BackupDialogProps): ReactNode {
  const [file, setFile] = useState(given);
  const present = useLoaded(collectBackup);
  const isLasting = useLoaded(askToPersist);
  const plan = useLoaded(useCallback(async () => file && (await loadPlan(file)), [file]));
  if (plan?.ok) return <RestoreDialog {...plan.value} onClose={onClose} />;

  const save = async (): Promise<void> => {
    const backup = await collectBackup();
    const day = new Date(backup.saved).toLocaleDateString('sv');
    download(`hulldown-backup-${day}.json`, writeBackup(backup), 'application/json');
  };
  return (
    <Dialog title="Back up this browser" onClose={onClose}>
      <p role="status">
        {present &&
          (present.items.length > 0
            ? `This browser keeps ${describeItems(present.items)}.`
            : 'This browser keeps nothing yet.')}
      </p>
      <p className="muted">
        {isLasting
          ? "It has agreed to keep them until you clear this site's data."
          : 'It has not promised to keep them. Safari, for one, forgets a site after seven days of use without a visit.'}{' '}
        A backup also takes them to another browser or address. The file opens your seats, so keep it from
        your opponents.
      </p>
      {plan && <Problems problems={problemsOf(plan)} />}
      <div className="row">
        <Button look="primary" icon={Download} disabled={!present?.items.length} onClick={() => void save()}>
          Save everything
        </Button>
        <Button icon={Upload} onClick={() => void pickFiles('.json').then(([picked]) => setFile(picked))}>
          Restore from a file
        </Button>
      </div>
    </Dialog>
  );
}

interface Plan {
  readonly backup: Backup;
  readonly changes: readonly Change[];
}

async function loadPlan(file: File): Promise<Result<Plan>> {
  const text = await file.text().catch(() => undefined);
  const backup =
    text === undefined ? refuse('The file could not be read.') : readBackup(text, DATABASE_VERSION);
  if (!backup.ok) return backup;
  return accept({
    backup: backup.value,
    changes: planRestore(backup.value.items, (await collectBackup()).items),
  });
}

function RestoreDialog({ backup, changes, onClose }: Plan & Pick<BackupDialogProps, 'onClose'>): ReactNode {
  const [chosen, setChosen] = useState(() => changes.filter(isSafe));
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  const added = changes.filter(({ age }) => age === 'missing').flatMap(({ writes }) => writes);
  const clashes = changes.filter(({ age }) => age !== 'missing');
  const settings = clashes.filter(({ subject }) => subject.store === SETTINGS);
  const apply = async (): Promise<void> => {
    setBusy(true);
    const writes = chosen.flatMap((change) => change.writes);
    const done = await restore(writes);
    setProblems(problemsOf(done));
    setBusy(false);
    if (!done.ok) return;
    toast(`Restored ${describeItems(writes)}.`);
    onClose();
  };
  const choice = (group: readonly Change[], title: string, detail: string): ReactNode => (
    <Toggle
      key={JSON.stringify(group.map(({ subject }) => [subject.store, subject.key]))}
      checked={group.every((change) => chosen.includes(change))}
      onChange={(on) =>
        setChosen([...chosen.filter((change) => !group.includes(change)), ...(on ? group : [])])
      }
    >
      <span>
        <b>{title}</b>
        <span className="small">{detail}</span>
      </span>
    </Toggle>
  );
  return (
    <Dialog
      title="Restore this backup?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={isBusy || chosen.length === 0} onClick={() => void apply()}>
            Restore
          </Button>
        </>
      }
    >
      <p>
        It was saved on {formatTime(backup.saved)}.{' '}
        {changes.length === 0 && 'This browser already has all that is in it.'}
        {added.length > 0 && `It adds ${describeItems(added)}.`}
      </p>
      {backup.site !== siteAddress() && (
        <p className="muted small backup-site">
          It came from {backup.site}. Its games by link will open only if this is the same server.
        </p>
      )}
      {clashes.length > 0 && (
        <fieldset className="backup-clashes">
          <legend>Tick what the file should replace. The rest is left as it is.</legend>
          {clashes
            .filter((change) => !settings.includes(change))
            .map((change) =>
              choice(
                [change],
                nameOf(change.subject) ?? inWords(nounFor(change.subject.store)),
                compare(change),
              ),
            )}
          {settings.length > 0 &&
            choice(
              settings,
              inWords(describeItems(settings.map(({ subject }) => subject))),
              AGE_WORDS.unknown,
            )}
        </fieldset>
      )}
      <Problems problems={problems} />
    </Dialog>
  );
}

function compare({ subject, age, writes }: Change): string {
  const own = writes.find(({ store, key }) => store === subject.store && key === subject.key);
  const [theirs, ours] = [updatedOf(own?.value), updatedOf(own?.before)];
  const times =
    theirs && ours && formatTime(theirs) !== formatTime(ours)
      ? ` File: ${formatTime(theirs)}. Here: ${formatTime(ours)}.`
      : '';
  return `${inWords(nounFor(subject.store))}. ${age === 'missing' ? '' : AGE_WORDS[age]}.${times}`;
}
