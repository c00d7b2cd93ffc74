// The choice of paper and printouts, their preview, and the copy that the browser prints.
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { SideView } from '../../model/view.js';
import { useStored } from '../browser/stored.js';
import { Choice, Toggle } from '../ui/controls.js';
import { Page, type Paper } from './pages.js';
import { OPEN_PAPERS, SIDE_PAPERS } from './papers.js';
import type { Printout, Setting } from './printout.js';
import './printer.css';

const PAPERS: readonly Paper[] = ['A4', 'Letter'];
/** Enough for either paper with its margins. */
const SHEET_PIXELS = 816;

function readPaper(stored: unknown): Paper {
  return (
    PAPERS.find((paper) => paper === stored) ?? (/-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4')
  );
}

export interface Sources {
  readonly setting: Setting;
  /** The one side whose papers may be shown. */
  readonly view: SideView | undefined;
  /** Said of its force, if there is more to come. */
  readonly caveat?: string;
}

export interface PrintJob {
  readonly paper: Paper;
  readonly setPaper: (paper: Paper) => void;
  readonly unwanted: readonly string[];
  readonly setUnwanted: (names: readonly string[]) => void;
  readonly printouts: readonly Printout[];
}

export function usePrintJob(
  { setting, view, caveat }: Sources,
  unwantedAtFirst: readonly string[] = [],
): PrintJob {
  const [paper, setPaper] = useStored('paper', readPaper);
  const [unwanted, setUnwanted] = useState(unwantedAtFirst);
  const printouts = useMemo(() => {
    const isWanted = ([name]: readonly [string, unknown]): boolean => !unwanted.includes(name);
    const own = Object.entries(SIDE_PAPERS).filter(isWanted);
    const open = Object.entries(OPEN_PAPERS).filter(isWanted);
    return [
      ...own.flatMap(([, make]) => (view ? make(view, caveat) : [])),
      ...open.flatMap(([, make]) => make(setting)),
    ];
  }, [setting, view, caveat, unwanted]);
  return { paper, setPaper, unwanted, setUnwanted, printouts };
}

export function PaperChoice({ job }: { readonly job: PrintJob }): ReactNode {
  return (
    <Choice
      label="Paper"
      options={PAPERS.map((value) => ({ value, label: value }))}
      value={job.paper}
      onChange={job.setPaper}
    />
  );
}

interface WantedProps {
  readonly job: PrintJob;
  readonly label: string;
  readonly papers: object;
}

export function Wanted({ job: { unwanted, setUnwanted }, label, papers }: WantedProps): ReactNode {
  return (
    <fieldset className="choice">
      <legend className="caption">{label}</legend>
      <div className="choice-options">
        {Object.keys(papers).map((name) => (
          <Toggle
            key={name}
            checked={!unwanted.includes(name)}
            onChange={(isWanted) =>
              setUnwanted(isWanted ? unwanted.filter((each) => each !== name) : [...unwanted, name])
            }
          >
            {name}
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}

/** While this is on the screen, printing gives the job's pages and nothing else. */
export function Preview({ job: { paper, printouts } }: { readonly job: PrintJob }): ReactNode {
  const [zoom, setZoom] = useState(1);
  const fit = useCallback((frame: HTMLElement) => {
    const observer = new ResizeObserver(() => setZoom(Math.min(1, frame.clientWidth / SHEET_PIXELS)));
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const pages = printouts.map((printout, index) => <Page key={index} printout={printout} />);
  return (
    <section ref={fit} className="print-preview" aria-label="Preview">
      {pages.length === 0 && <p className="muted">Choose something to print.</p>}
      <div className={`papers-${paper}`} style={{ zoom }}>
        {pages}
      </div>
      {createPortal(<div className={`papers-printed papers-${paper}`}>{pages}</div>, document.body)}
    </section>
  );
}
