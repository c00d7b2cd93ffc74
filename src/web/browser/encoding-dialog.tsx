// A file that is not Unicode does not say how to read it, so its owner is shown how it reads, and may choose.
import { type ReactNode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { decode, doubtfulLines, encodingOf, type SourceFile } from '../../formats/encoding.js';
import { Button } from '../ui/button.js';
import { Field, Options } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import './encoding-dialog.css';

const ENCODINGS = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, Mac',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
};

const MOST_LINES = 5;

/** The file as it will read from now on, or undefined if the user thinks better of opening it. */
export async function settleEncoding(file: SourceFile): Promise<SourceFile | undefined> {
  if (doubtfulLines(file).length === 0) return file;
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  const encoding = await new Promise<string | undefined>((resolve) => {
    root.render(<EncodingDialog file={file} onClose={resolve} />);
  });
  root.unmount();
  holder.remove();
  if (encoding === undefined) return undefined;
  // What is kept in the browser holds no encoding, and bytes without one are read in the usual way.
  return encoding === encodingOf(file) ? file : { name: file.name, content: decode(file.content, encoding) };
}

interface EncodingDialogProps {
  readonly file: SourceFile;
  readonly onClose: (encoding?: string) => void;
}

function EncodingDialog({ file, onClose }: EncodingDialogProps): ReactNode {
  const [encoding, setEncoding] = useState(encodingOf(file));
  const lines = doubtfulLines({ ...file, encoding }).slice(0, MOST_LINES);
  return (
    <Dialog
      title="Do these letters look right?"
      onClose={() => onClose()}
      actions={
        <>
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button look="primary" onClick={() => onClose(encoding)}>
            Open
          </Button>
        </>
      }
    >
      <p>
        <b>{file.name}</b> is not Unicode, so its letters can be read in more than one way.
      </p>
      <ul className="card plain-list encoding-sample" aria-label="Lines of the file" aria-live="polite">
        {lines.map((line, index) => (
          <li key={index}>{/.{0,40}\P{ASCII}.{0,60}/u.exec(line.trim())?.[0]}</li>
        ))}
      </ul>
      <Field label="Encoding" hint="A file saved as UTF-8 opens without this question.">
        <select value={encoding} onChange={({ target }) => setEncoding(target.value)}>
          <Options of={Object.entries(ENCODINGS).map(([label, script]) => [label, `${script} (${label})`])} />
        </select>
      </Field>
    </Dialog>
  );
}
