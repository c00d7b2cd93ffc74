// Real ground as a table, in three steps: the data, a frame over it, and the table that comes of them.
import { Crosshair, MapPinned, PencilRuler, Printer, Swords } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { distinct } from '../../base/collections.js';
import { type Problem, problemsOf, type Result } from '../../base/result.js';
import { figure } from '../../base/words.js';
import { boundsOfFrame, type Frame } from '../../battlefields/real-ground/frame.js';
import { formatLatLon } from '../../formats/geo/coordinates.js';
import { geoBoundsMeet } from '../../formats/geo/globe.js';
import { LIMITS } from '../../model/limits.js';
import { Board } from '../board/board.js';
import { useLoaded } from '../browser/loaded.js';
import { useStored } from '../browser/stored.js';
import { createStoredDraft } from '../editor/draft/stored.js';
import { useDrop } from '../browser/drop.js';
import { useRuleSets } from '../shelf/rule-sets.js';
import { ownScenarios } from '../shelf/scenarios.js';
import { Button } from '../ui/button.js';
import { Problems } from '../ui/notices.js';
import { BackLink, Loading, useTitle } from '../ui/page.js';
import { Workspace } from '../ui/workspace.js';
import { type Choices, findMiddle, findRules, readChoices, readFrame } from './choices.js';
import { DataPage, FetchButton } from './data-page.js';
import { FramePage, Omissions, Typed } from './frame-page.js';
import './import.css';
import type { MadeTable } from './import.worker.js';
import { askImporter, useWork } from './importer.js';
import { type Input, loadInputs } from './inputs.js';
import { Preview } from './preview.js';
import { useFetching } from './use-fetching.js';
import { useInputs } from './use-inputs.js';

const STEPS = [
  { id: 'data', label: '1 Data' },
  { id: 'frame', label: '2 Frame' },
  { id: 'table', label: '3 Table' },
] as const;

type Step = (typeof STEPS)[number]['id'];

/** Long enough for the next key or nudge. */
const REST_MS = 400;

const readStep = (stored: unknown): Step => STEPS.find(({ id }) => id === stored)?.id ?? 'data';
const asProblem = (message: string): Problem => ({ message, path: [] });

export default function ImportScreen(): ReactNode {
  useTitle('Real ground');
  const kept = useLoaded(loadInputs);
  return kept ? <Importing kept={kept} /> : <Loading />;
}

function Importing({ kept }: { readonly kept: readonly Input[] }): ReactNode {
  const [, navigate] = useLocation();
  const [choices, setChoices] = useStored('import', readChoices);
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const inputs = useInputs(kept);
  const { all, contents, hasData, addFiles } = inputs;
  const [lastStep, setStep] = useStored('import-step', readStep);
  const step = all.length === 0 && lastStep === 'table' ? 'data' : lastStep;
  const isDropping = useDrop(
    useCallback(
      (files: File[]) => {
        addFiles(files);
        setStep('data');
      },
      [addFiles, setStep],
    ),
  );

  const ownSets = useRuleSets();
  const chosen = useMemo(() => findRules(choices.rules, ownSets), [choices.rules, ownSets]);
  const { rules, rulesName, sources } = chosen;
  const middle = useMemo(() => findMiddle(contents), [contents]);
  const { centre, width, depth, bearing, leaveOut, harvested, name, credit } = choices;
  const read = useMemo(
    () => readFrame({ centre, width, depth, bearing }, rules, middle),
    [centre, width, depth, bearing, rules, middle],
  );
  const frame = read?.ok ? read.value : undefined;
  // The map stays in view while a box holds half a figure.
  const [lastFrame, setLastFrame] = useState(frame);
  if (frame && frame !== lastFrame) setLastFrame(frame);
  const form = { choices, choose, problems: read ? problemsOf(read) : [] };
  const fetching = useFetching(inputs, frame, rules);

  const isReady = hasData && !inputs.isReading && step !== 'data';
  const make = useMemo(() => {
    if (!frame || !isReady) return undefined;
    const options = {
      rules,
      rulesName,
      name,
      leaveOut,
      harvested,
      credits: credit.trim() ? [credit] : [],
    };
    return () =>
      askImporter<Result<MadeTable>>(async (importer) =>
        importer.makeTable(all, frame, options, sources.ruleFiles),
      );
  }, [all, frame, isReady, rules, rulesName, sources, name, leaveOut, harvested, credit]);
  const making = useWork(make, REST_MS);
  const table = making.value?.ok ? making.value.value : undefined;

  /** It is a scenario of its own, so nothing that the user has is written over. */
  const keep = async (screen: string): Promise<void> => {
    if (!table) return;
    const record = createStoredDraft(table.text, sources);
    const same = (await ownScenarios.all()).find(({ text }) => text === record.text);
    if (!same) await ownScenarios.put(record);
    navigate(`/${screen}/${(same ?? record).id}`);
  };
  const place = (to: Frame): void =>
    choose({ centre: formatLatLon(to.centre), bearing: figure(to.bearing ?? 0) });

  const centreBox = (
    <>
      <Typed
        form={form}
        name="centre"
        label="Centre"
        placeholder={middle ? formatLatLon(middle) : 'Latitude, longitude'}
        hint="Such as 49.08, -0.65. Or paste a web map’s address."
      />
      <Problems problems={form.problems.filter(({ path }) => path[0] === 'centre' || step === 'data')} />
    </>
  );
  const refusals = making.value ? problemsOf(making.value) : [];
  const warnings = table?.warnings.map(asProblem) ?? [];
  const messages = (
    <>
      <Problems placed problems={refusals} />
      <Problems areQueries problems={warnings} />
      {making.fault !== undefined && (
        <>
          <Problems problems={[asProblem(`the table was not made: ${making.fault}.`)]} />
          <Button onClick={making.retry}>Try again</Button>
        </>
      )}
      {refusals.length + warnings.length > 0 && <FetchButton fetching={fetching} disabled={!frame} />}
    </>
  );
  const busy =
    (fetching.news !== undefined && { news: fetching.news, cancel: fetching.cancel }) ||
    (inputs.isReading && { news: 'Reading…', cancel: inputs.cancel }) ||
    (making.isBusy && step === 'table' && { news: 'Making the table…', cancel: askImporter.stop });
  const found = contents.flatMap(({ maps, heights }) => [...maps, ...heights]);
  const maps = contents.flatMap((each) => each.maps);
  const isAstray =
    hasData &&
    frame &&
    !(maps.length > 0 ? maps : found).some(({ bounds }) =>
      geoBoundsMeet(bounds, boundsOfFrame(frame, rules)),
    );
  const startAgain = (): void => {
    fetching.cancel();
    inputs.cancel();
    inputs.clear();
    choose({ centre: '', bearing: '0', name: '', credit: '' });
    setLastFrame(undefined);
    setStep('data');
  };

  return (
    <Workspace
      bar={
        <>
          <BackLink />
          <h1 className="grow">Real ground</h1>
          {all.length > 0 && (
            <Button look="quiet" onClick={startAgain}>
              Start again
            </Button>
          )}
        </>
      }
      tabs={STEPS}
      tab={step}
      onTab={setStep}
      isTall={!hasData}
      board={
        <>
          {step === 'table' && table ? (
            <Board battlefield={table.battlefield} />
          ) : hasData && lastFrame ? (
            <Preview
              inputs={all}
              extents={found.map(({ bounds }) => bounds)}
              credits={distinct(found.flatMap((source) => source.credit ?? []))}
              frame={lastFrame}
              rules={rules}
              leaveOut={leaveOut}
              onFrame={place}
            />
          ) : (
            <Welcome />
          )}
          {isDropping && <p className="import-drop">Drop maps and heights</p>}
        </>
      }
      foot={
        busy ? (
          <>
            <p className="grow small import-busy" role="status">
              {busy.news}
            </p>
            <Button onClick={busy.cancel}>Cancel</Button>
          </>
        ) : isAstray ? (
          <Button look="primary" className="grow" icon={Crosshair} onClick={() => choose({ centre: '' })}>
            Move the frame to the data
          </Button>
        ) : step === 'table' ? (
          <div className="import-uses">
            <Button look="primary" icon={PencilRuler} disabled={!table} onClick={() => keep('editor')}>
              Edit
            </Button>
            <Button once icon={Swords} disabled={!table} onClick={() => keep('quick')}>
              Quick battle
            </Button>
            <Button once icon={Printer} disabled={!table} onClick={() => keep('print')}>
              Print
            </Button>
          </div>
        ) : (
          <Button
            look="primary"
            className="grow"
            disabled={!hasData || (step === 'frame' && (!frame || refusals.length > 0))}
            onClick={() => setStep(step === 'data' ? 'frame' : 'table')}
          >
            {step === 'data' ? 'Next: place the frame' : 'Next: see the table'}
          </Button>
        )
      }
    >
      {inputs.fault !== undefined && (
        <Problems problems={[asProblem(`the data was not read: ${inputs.fault}.`)]} />
      )}
      {step === 'data' && (
        <DataPage inputs={inputs} fetching={fetching} hasFrame={frame !== undefined} centre={centreBox} />
      )}
      {step === 'frame' && (
        <FramePage form={form} frame={frame} chosen={chosen} centre={centreBox}>
          {messages}
        </FramePage>
      )}
      {step === 'table' && (
        <>
          <Problems problems={form.problems} />
          {messages}
          <Typed
            form={form}
            name="name"
            label="Name"
            placeholder={table?.name}
            maxLength={LIMITS.nameLength}
          />
          <Omissions form={form} />
          {table?.notes.map((note) => (
            <p key={note} className="muted small">
              {note}
            </p>
          ))}
          <Typed
            form={form}
            name="credit"
            label="Further credit"
            hint="Whatever the licence of your own data asks you to say."
            maxLength={LIMITS.creditLength}
          />
        </>
      )}
    </Workspace>
  );
}

function Welcome(): ReactNode {
  return (
    <div className="import-welcome">
      <MapPinned size={44} aria-hidden />
      <h2>Any real place as a battlefield</h2>
      <p className="muted">
        Give a place, or drop a map and heights here. Its ridges, woods, villages and lanes become a table to
        edit, play on and print.
      </p>
    </div>
  );
}
