import { FolderOpen, MapPinned, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SHIPPED_POSTERS } from 'virtual:shipped-posters';
import { Link, useLocation } from 'wouter';
import { type Problem, problemsOf } from '../../base/result.js';
import { pickFiles, readFiles } from '../browser/files.js';
import { useLoaded } from '../browser/loaded.js';
import { TerrainPicture } from '../home/poster.js';
import { type OwnScenario, ownScenarios, removeScenario } from '../shelf/scenarios.js';
import { Button, IconButton } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Problems } from '../ui/notices.js';
import { Page } from '../ui/page.js';
import { type StoredDraft, openScenarioFiles, getAuthoredText } from './draft/stored.js';
import './editor.css';
import { NewTable } from './new-table.js';
import { shelveWithPhoto, type Tracing } from './photo/photo.js';

export default function StartScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const begin = async (record: StoredDraft, tracing?: Tracing): Promise<void> => {
    await shelveWithPhoto(record, tracing);
    navigate(`/editor/${record.id}`);
  };
  const open = async (): Promise<void> => {
    const files = await readFiles(await pickFiles('.yaml,.yml,.json,.txt', true));
    if (files.length === 0) return;
    const record = openScenarioFiles(files);
    setProblems(problemsOf(record));
    if (!record.ok) return;
    const same = (await ownScenarios.all()).find(
      (own) => own.text === record.value.text && getAuthoredText(own) === getAuthoredText(record.value),
    );
    if (same) navigate(`/editor/${same.id}`);
    else await begin(record.value);
  };
  return (
    <Page
      wide
      title="Scenario editor"
      actions={
        <Button icon={FolderOpen} onClick={open}>
          Open a file
        </Button>
      }
    >
      <Problems placed problems={problems} />
      <div className="editor-start">
        <OwnScenarios />
        <NewTable onBegin={begin} />
        <section className="stack" aria-label="Shipped scenarios">
          <h2>Or start from a real place</h2>
          <Link href="/import" className="button plain">
            <MapPinned size={18} aria-hidden />
            Import real ground
          </Link>
          <h2>Or start from a copy of</h2>
          <div className="editor-copies">
            {[...SHIPPED_POSTERS].map(([id, poster]) => (
              <Link key={id} href={`/editor/${id}`} className="editor-row">
                <div className="editor-thumbnail">
                  <TerrainPicture poster={poster} />
                </div>
                <b>{poster.name}</b>
              </Link>
            ))}
          </div>
        </section>
      </div>
    </Page>
  );
}

const loadOwn = (): Promise<OwnScenario[]> => ownScenarios.all();

function OwnScenarios(): ReactNode {
  const [gone, setGone] = useState<readonly string[]>([]);
  const [doomed, setDoomed] = useState<OwnScenario>();
  const own = useLoaded(loadOwn)?.filter(({ id }) => !gone.includes(id)) ?? [];
  const remove = ({ id }: OwnScenario): void => {
    void removeScenario(id).then(() => setGone((was) => [...was, id]));
  };
  if (own.length === 0) return null;
  return (
    <section className="stack" aria-label="Your scenarios">
      <h2>Carry on with</h2>
      <div className="editor-list">
        {own.map((scenario) => (
          <div key={scenario.id} className="editor-head">
            <Link href={`/editor/${scenario.id}`} className="editor-row grow">
              <span className="grow">
                <b>{scenario.name}</b>{' '}
                <span className="muted small">
                  {new Date(scenario.updated).toLocaleString('en-GB', {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                </span>
              </span>
            </Link>
            <IconButton icon={Trash2} label={`Delete ${scenario.name}`} onClick={() => setDoomed(scenario)} />
          </div>
        ))}
      </div>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          verb="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>It goes from this browser, with its photograph. Games already begun from it are kept.</p>
        </Confirm>
      )}
    </section>
  );
}
