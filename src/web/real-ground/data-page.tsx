// The first step: maps and heights, from files or from the services.
import { CloudDownload, FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { distinct } from '../../base/collections.js';
import { count, listOf } from '../../base/words.js';
import { nameService, SERVICE_IDS, SERVICES } from '../../services/addresses.js';
import { pickFiles } from '../browser/files.js';
import { Button, IconButton } from '../ui/button.js';
import { Problems } from '../ui/notices.js';
import type { Contents } from './import.worker.js';
import { type Input, isProjection, nameInput } from './inputs.js';
import type { Fetching } from './use-fetching.js';
import type { Inputs } from './use-inputs.js';

interface DataPageProps {
  readonly inputs: Inputs;
  readonly fetching: Fetching;
  readonly hasFrame: boolean;
  /** The box in which the place is typed. */
  readonly centre: ReactNode;
}

export function DataPage({ inputs, fetching, hasFrame, centre }: DataPageProps): ReactNode {
  return (
    <>
      {inputs.all.length > 0 && (
        <ul className="plain-list import-inputs" aria-label="Maps and heights">
          {inputs.all.map((input) => (
            <InputRow
              key={input.id}
              input={input}
              contents={inputs.contents.find(({ id }) => id === input.id)}
              onRemove={() => inputs.remove(input.id)}
            />
          ))}
        </ul>
      )}
      {SERVICE_IDS.some((id) => fetching.services[id] !== null) && (
        <section className="stack" aria-label="From the internet">
          <h2>From the internet</h2>
          {centre}
          <FetchButton fetching={fetching} disabled={!hasFrame || inputs.isReading} />
          {fetching.wanted.length === 0 && (
            <p className="muted small">There is nothing more to fetch for this frame.</p>
          )}
        </section>
      )}
      <section className="stack" aria-label="From files">
        <h2>From files</h2>
        <Button
          icon={FolderOpen}
          onClick={() => void pickFiles('', true).then((files) => files.length > 0 && inputs.addFiles(files))}
        >
          Choose files
        </Button>
        <p className="muted small">
          A map, heights, or both, zipped or not. They stay on this device. <b>Maps</b> are OpenStreetMap
          (.osm, .pbf or JSON) or GeoJSON, as from Export at openstreetmap.org. <b>Heights</b> are SRTM
          (.hgt), GeoTIFF, or ESRI ASCII with its .prj.
        </p>
      </section>
    </>
  );
}

export function FetchButton({
  fetching,
  disabled,
}: {
  readonly fetching: Fetching;
  readonly disabled: boolean;
}): ReactNode {
  const { services, wanted, news, problems, start } = fetching;
  if (wanted.length === 0) return null;
  return (
    <>
      <Button once icon={CloudDownload} disabled={disabled || news !== undefined} onClick={start}>
        Fetch from {listOf(wanted.map((id) => SERVICES[id].name.replace(/^the | API$/g, '')))}
      </Button>
      <Problems problems={problems} />
      <p className="muted small">
        This asks{' '}
        {listOf(
          wanted.map(
            (id) => `${nameService(id, services[id] ?? '')} for ${id === 'overpass' ? 'the map' : 'heights'}`,
          ),
        )}
        , which tells {wanted.length > 1 ? 'them' : 'it'} the place, your network address and this site’s.
      </p>
    </>
  );
}

interface InputRowProps {
  readonly input: Input;
  /** Undefined until it has been read. */
  readonly contents: Contents | undefined;
  readonly onRemove: () => void;
}

function InputRow({ input, contents, onRemove }: InputRowProps): ReactNode {
  const name = nameInput(input);
  const facts = contents && [
    ...(isProjection(input) ? ['A projection, for an ESRI ASCII grid'] : []),
    ...contents.maps.map(({ features }) => `A map of ${count(features, 'feature')}`),
    ...contents.heights.map(
      ({ cellMetres }) => `Heights, in cells of ${Number(cellMetres.toPrecision(2))} m`,
    ),
  ];
  return (
    <li>
      <div className="import-input">
        <p className="grow">
          <b>{name}</b>
          <br />
          <span className="muted small">
            {facts ? distinct(facts).join('. ') || 'Not used' : 'Not read yet'}
          </span>
        </p>
        <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
      </div>
      <Problems problems={contents?.problems ?? []} />
    </li>
  );
}
