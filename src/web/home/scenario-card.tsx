import { Pencil, Printer, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { capitalise } from '../../base/words.js';
import type { SourceFile } from '../../formats/encoding.js';
import { IconButton } from '../ui/button.js';
import { TerrainPicture, usePoster } from './poster.js';
import './scenario-card.css';

interface ScenarioCardProps {
  readonly id: string;
  /** A shipped scenario needs none. */
  readonly file?: SourceFile;
  /** Only the user's own can be deleted. */
  readonly onDelete?: () => void;
}

export function ScenarioCard({ id, file, onDelete }: ScenarioCardProps): ReactNode {
  const read = usePoster(file ?? id);
  const poster = read?.ok ? read.value : undefined;
  const fault = read?.ok === false ? read.problems[0] : undefined;
  const { name = file?.name, blurb } = poster ?? {};
  const links = [
    { to: 'print', icon: Printer, label: `Print ${name}` },
    { to: 'editor', icon: Pencil, label: `Edit ${name}` },
  ];
  return (
    <li className="scenario-card">
      <div className="scenario-card-picture">
        <TerrainPicture poster={poster} />
        {poster?.credit && <small>{poster.credit}</small>}
      </div>
      <h3>
        <Link href={`/new/${id}`}>{name}</Link>
      </h3>
      <p className="muted small grow">{fault ? capitalise(fault.message) : blurb}</p>
      <div className="scenario-card-foot">
        <p className="small grow">
          <b>{fault ? 'Needs mending' : poster?.facts[0]}</b>
          <br />
          <span className="muted">{poster?.facts.slice(1).join(' · ')}</span>
        </p>
        {links.map(({ to, icon: Icon, label }) => (
          <Link
            key={to}
            href={`/${to}/${id}`}
            className="button quiet square"
            aria-label={label}
            title={label}
          >
            <Icon size={18} aria-hidden />
          </Link>
        ))}
        {onDelete && <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />}
      </div>
    </li>
  );
}
