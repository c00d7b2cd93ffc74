import type { ReactNode } from 'react';
import { nameOf } from '../../base/words.js';
import { decode } from '../../formats/encoding.js';
import { shippedScenario } from '../../formats/shipped.js';
import { boundsOf } from '../../geometry/point.js';
import { creditOf } from '../../model/ground-source.js';
import { objectivesKnownTo } from '../../model/victory.js';
import { summariseScenario } from '../../report/scenario-summary.js';
import { TerrainPicture, usePoster } from '../home/poster.js';
import './battleground.css';
import type { WayProps } from './way.js';

/** What both sides know: the table, the objectives, and the zones if they are open. */
export function Battleground({ id, file, scenario }: WayProps): ReactNode {
  const poster = usePoster(shippedScenario(id)?.content === file.content ? id : file);
  const { blurb, facts } = summariseScenario(scenario, decode(file.content));
  const { table, rules } = scenario.battlefield;
  const credit = creditOf(scenario.battlefield);
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const zones = scenario.sides.flatMap((side, index) =>
    scenario.openZones && side.zone ? [{ side, index, zone: side.zone, ...boundsOf(side.zone) }] : [],
  );
  return (
    <figure className="stack">
      <div className="setup-map" style={{ aspectRatio: table.width / table.depth }}>
        <TerrainPicture poster={poster?.ok ? poster.value : undefined} />
        <svg className="setup-zones" viewBox={`0 0 ${table.width} ${table.depth}`} aria-hidden>
          {zones.map(({ index, zone }) => (
            <polygon key={index} data-side={index} points={zone.join(' ')} />
          ))}
        </svg>
        {zones.map(({ side, index, west, north, east }) => (
          <span
            key={index}
            className="setup-zone-name"
            data-side={index}
            style={{
              top: share(north, table.depth),
              ...(west + east > table.width
                ? { right: share(table.width - east, table.width) }
                : { left: share(west, table.width) }),
            }}
          >
            {nameOf(side)}
          </span>
        ))}
        {objectivesKnownTo(scenario.objectives).map(({ id, name, at: [x, y], radius }) => (
          <div
            key={id}
            className="setup-objective"
            style={{
              left: share(x, table.width),
              top: share(y, table.depth),
              width: share(2 * radius, table.width),
            }}
          >
            <span>{name}</span>
          </div>
        ))}
      </div>
      <figcaption>
        {blurb && <p>{blurb}</p>}
        <p className="muted small">{[...facts, rules.name].join(' · ')}</p>
        {credit && <p className="muted small">{credit}</p>}
      </figcaption>
    </figure>
  );
}
