import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SideView } from '../../model/view.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { OPEN_PAPERS, SIDE_PAPERS } from './papers.js';
import { PaperChoice, Preview, usePrintJob, Wanted } from './printer.js';

interface PrintDialogProps {
  readonly view: SideView;
  readonly onClose: () => void;
}

/** Prints from inside a game, with nothing but the seat's view. */
export function PrintDialog(props: PrintDialogProps): ReactNode {
  // The pages stay as they were when it opened, even if the game moves on under the print preview.
  const [view] = useState(props.view);
  const job = usePrintJob({ setting: view, view }, Object.keys(OPEN_PAPERS));
  return (
    <Dialog
      wide
      title="Print"
      onClose={props.onClose}
      actions={
        <Button look="primary" icon={Printer} disabled={job.printouts.length === 0} onClick={() => print()}>
          Print
        </Button>
      }
    >
      <PaperChoice job={job} />
      <Wanted job={job} label="For your eyes only" papers={SIDE_PAPERS} />
      <Wanted job={job} label="For both sides" papers={OPEN_PAPERS} />
      <Preview job={job} />
    </Dialog>
  );
}
