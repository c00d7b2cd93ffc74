import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Problem, problemsOf, type Result } from '../../../base/result.js';
import type { SourceFile } from '../../../formats/encoding.js';
import { download, fileName, pickFiles, readFiles } from '../../browser/files.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Problems, toast } from '../../ui/notices.js';
import { useEditor } from '../context.js';
import type { Data } from '../draft/data.js';
import { type Draft, titleOf } from '../draft/draft.js';
import { exportForcesSheet, exportTypesSheet, importForcesSheet, importTypesSheet } from '../draft/sheets.js';
import { Pair } from './parts.js';

export function ForcesSheet(): ReactNode {
  return (
    <Exchange noun="forces" write={exportForcesSheet} read={importForcesSheet}>
      A CSV file, with a row for each unit. Importing replaces the platoons of each side that it names.
    </Exchange>
  );
}

export function TypesSheet(): ReactNode {
  return (
    <Exchange noun="types" write={exportTypesSheet} read={importTypesSheet}>
      A CSV file, with a row for each type. Export it for the headings.
    </Exchange>
  );
}

interface ExchangeProps {
  readonly noun: string;
  readonly write: (draft: Draft) => Result<string>;
  readonly read: (draft: Draft, sheet: SourceFile) => Result<Data>;
  readonly children: ReactNode;
}

function Exchange({ noun, write, read, children }: ExchangeProps): ReactNode {
  const { session, edit } = useEditor();
  const [refusal, setRefusal] = useState<{ readonly title: string; readonly problems: readonly Problem[] }>();
  const send = (): void => {
    const sheet = write(session.draft);
    if (sheet.ok) download(fileName(`${titleOf(session.draft)} ${noun}`, 'csv'), sheet.value, 'text/csv');
    else setRefusal({ title: 'Nothing was exported', problems: sheet.problems });
  };
  const fetchIn = async (): Promise<void> => {
    const [sheet] = await readFiles(await pickFiles('.csv,.tsv,.txt,text/csv'));
    if (!sheet) return;
    const data = read(session.draft, sheet);
    if (!data.ok) setRefusal({ title: 'Nothing was imported', problems: problemsOf(data) });
    else if (edit(() => data.value)) toast(`Imported the ${noun} in ${sheet.name}.`);
  };
  return (
    <>
      <Pair>
        <Button icon={Upload} onClick={() => void fetchIn()}>
          Import {noun}
        </Button>
        <Button icon={Download} onClick={send}>
          Export {noun}
        </Button>
      </Pair>
      <p className="muted small">{children}</p>
      {refusal && (
        <Dialog wide title={refusal.title} onClose={() => setRefusal(undefined)}>
          <Problems placed problems={refusal.problems} />
        </Dialog>
      )}
    </>
  );
}
