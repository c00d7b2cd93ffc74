// What can be done with a whole rule set: open, save, rename, reset and delete it.
import { Download, FolderOpen, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { decode } from '../../formats/encoding.js';
import * as field from '../../model/fields.js';
import { validate } from '../../base/validate.js';
import type { Problem } from '../../base/result.js';
import { readRuleSetFile } from '../../formats/rule-set/read.js';
import { download, fileName, pickFiles, readFiles } from '../browser/files.js';
import { randomKey } from '../browser/random.js';
import type { OwnRuleSet } from '../shelf/rule-sets.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/controls.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { Problems, toast } from '../ui/notices.js';
import { createRuleSet, setName } from './amending.js';
import type { ChosenRuleSet } from './chosen.js';

export function RuleSetActions({ chosen }: { readonly chosen: ChosenRuleSet }): ReactNode {
  const { own, all, presetName, keep, discard } = chosen;
  const [asking, setAsking] = useState<'rename' | 'reset' | 'delete'>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const close = (): void => setAsking(undefined);

  const open = async (): Promise<void> => {
    const [file] = await readFiles(await pickFiles('.yaml,.yml,.json,.txt'));
    if (!file) return;
    const book = readRuleSetFile(file, { fetch: undefined, chain: [] });
    setProblems(book.ok ? [] : book.problems);
    if (!book.ok) return;
    const text = decode(file.content);
    const same = all.find((each) => each.text === text);
    const name = same?.name ?? findUnusedName(book.value.rules.name, all);
    keep(
      same ?? { id: randomKey(8), name, text: name === book.value.rules.name ? text : setName(text, name) },
    );
    toast(`Opened ${name}.`);
  };

  return (
    <>
      <div className="row">
        <Button icon={FolderOpen} onClick={open}>
          Open a file
        </Button>
        {own && (
          <>
            <Button
              icon={Download}
              onClick={() => download(fileName(own.name, 'yaml'), own.text, 'text/yaml')}
            >
              Save to a file
            </Button>
            <Button icon={Pencil} onClick={() => setAsking('rename')}>
              Rename
            </Button>
            <Button icon={RotateCcw} onClick={() => setAsking('reset')}>
              Reset all
            </Button>
            <Button look="danger" icon={Trash2} onClick={() => setAsking('delete')}>
              Delete
            </Button>
          </>
        )}
      </div>
      <Problems problems={problems} placed />
      {own && asking === 'rename' && <Rename own={own} keep={keep} onClose={close} />}
      {own && asking === 'reset' && (
        <Confirm
          title={`Reset ${own.name}?`}
          verb="Reset"
          onClose={close}
          onConfirm={() => keep(own, ({ name }) => ({ text: createRuleSet(name, presetName) }))}
        >
          <p>Everything that you typed in or added is lost, unless you have saved it to a file.</p>
        </Confirm>
      )}
      {own && asking === 'delete' && (
        <Confirm title={`Delete ${own.name}?`} verb="Delete" onClose={close} onConfirm={() => discard(own)}>
          <p>Games are not affected. Scenarios that use it keep its figures as they are now.</p>
        </Confirm>
      )}
    </>
  );
}

export function findUnusedName(wanted: string, all: readonly OwnRuleSet[]): string {
  let name = wanted;
  for (let copy = 2; all.some((each) => each.name === name); copy++) name = `${wanted.slice(0, 70)} ${copy}`;
  return name;
}

interface RenameProps extends Pick<ChosenRuleSet, 'keep'> {
  readonly own: OwnRuleSet;
  readonly onClose: () => void;
}

function Rename({ own, keep, onClose }: RenameProps): ReactNode {
  const [typed, setTyped] = useState(own.name);
  const name = validate(field.name, typed);
  const rename = (): void => {
    if (!name.ok) return;
    keep(own, ({ text }) => ({ name: name.value, text: setName(text, name.value) }));
    onClose();
  };
  return (
    <Dialog
      title="Rename"
      onClose={onClose}
      actions={
        <Button look="primary" disabled={!name.ok} onClick={rename}>
          Rename
        </Button>
      }
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          rename();
        }}
      >
        <Field label="Name">
          <input value={typed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      </form>
      {!name.ok && <Problems problems={name.problems} />}
    </Dialog>
  );
}
