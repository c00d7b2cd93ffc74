import {
  Cloud,
  Crosshair,
  Dices,
  Eye,
  EyeOff,
  Flag,
  Info,
  ListOrdered,
  type LucideIcon,
  MapPin,
  Pause,
  TriangleAlert,
} from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import type { Point } from '../../geometry/point.js';
import { squareAt } from '../../model/grid-squares.js';
import type { View } from '../../model/view.js';
import { UnitIcon } from '../board/tokens.js';
import { Sum, Unfold } from '../ui/sum.js';
import { dispatchOf } from './chapters.js';
import './dispatch.css';
import type { Chapter, Detail, Item, Sign } from './items.js';

export interface DispatchProps {
  readonly view: View;
  /** Points out places on the board. */
  readonly onShow: (points: readonly Point[]) => void;
}

/** The last turn as the seat knows it, or its briefing before the first. */
export const Dispatch = memo(function Dispatch(props: DispatchProps): ReactNode {
  const { view } = props;
  const { chapters, background } = useMemo(() => dispatchOf(view), [view]);
  const sections = (some: readonly Chapter[]): ReactNode =>
    some.map(({ heading, items }, index) => (
      <section key={index}>
        <h2 className="caption">{heading}</h2>
        <Details details={items} {...props} />
      </section>
    ));
  return (
    <div key={view.turn} className="dispatch">
      {sections(chapters)}
      {background.length > 0 && (
        <Unfold summary={<span className="caption">Briefing and aims</span>}>{sections(background)}</Unfold>
      )}
    </div>
  );
});

function Details({ details, ...props }: DispatchProps & { readonly details: readonly Detail[] }): ReactNode {
  return details.map((detail, index) => {
    if (typeof detail === 'string') return <p key={index}>{detail}</p>;
    if ('icon' in detail) return <Line key={index} item={detail} {...props} />;
    return (
      <div key={index} className="dispatch-working">
        <b>{detail.title}</b>
        <Sum lines={detail.lines} />
      </div>
    );
  });
}

const SIGNS: Readonly<Record<Sign, LucideIcon>> = {
  alert: TriangleAlert,
  dice: Dices,
  flag: Flag,
  notice: Info,
  order: ListOrdered,
  shells: Crosshair,
  sight: Eye,
  smoke: Cloud,
  unseen: EyeOff,
  wait: Pause,
};

function Icon({ icon }: Pick<Item, 'icon'>): ReactNode {
  if (typeof icon !== 'string') return <UnitIcon {...icon} />;
  const Shape = SIGNS[icon];
  return (
    <span className={`dispatch-sign dispatch-${icon}`}>
      <Shape size={17} aria-hidden />
    </span>
  );
}

function Line({ item, ...props }: DispatchProps & { readonly item: Item }): ReactNode {
  const { icon, text, note, tone = 'plain', places = [], details = [] } = item;
  // The umpire's dispatch holds hundreds of sums, so each is set out only when it is asked for.
  const [isWanted, setWanted] = useState(false);
  const square = places[0] && squareAt(props.view.battlefield, places[0]).name;
  const head = (
    <span className={`dispatch-head dispatch-${tone}`}>
      <Icon icon={icon} />
      <span className="grow">
        <span className="dispatch-text">{text}</span>
        {note && <span className="dispatch-note">{note}</span>}
      </span>
    </span>
  );
  return (
    <div
      className={square ? 'dispatch-line dispatch-placed' : 'dispatch-line'}
      onClick={() => setWanted(true)}
    >
      {details.length > 0 ? (
        <Unfold summary={head}>{isWanted && <Details details={details} {...props} />}</Unfold>
      ) : (
        head
      )}
      {square && (
        <button
          type="button"
          className="dispatch-place"
          title="Show on the map"
          aria-label={`Show ${square} on the map: ${text}`}
          onClick={() => props.onShow(places)}
        >
          <MapPin size={13} aria-hidden />
          {square}
        </button>
      )}
    </div>
  );
}
