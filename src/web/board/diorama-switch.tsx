// The way in to the board in three dimensions, which is loaded only when it is asked for.
import { Box } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import type { DioramaBoard } from '../diorama/diorama-board.js';
import { Button } from '../ui/button.js';
import { toast } from '../ui/notices.js';

interface DioramaSwitch {
  /** Undefined while the board is flat. */
  readonly Board3d: typeof DioramaBoard | undefined;
  readonly toggle: () => Promise<void>;
  readonly close: () => void;
}

export const DioramaContext = createContext<DioramaSwitch | null>(null);

export function useDioramaSwitch(): DioramaSwitch {
  const [Board3d, setBoard3d] = useState<typeof DioramaBoard>();
  const close = (): void => setBoard3d(undefined);
  const open = (): Promise<void> =>
    import('../diorama/diorama-board.js').then(
      (loaded) => setBoard3d(() => loaded.DioramaBoard),
      () => toast('The 3D view could not be fetched. The map carries on.', 'warning'),
    );
  return { Board3d, close, toggle: async () => (Board3d ? close() : open()) };
}

/** For the `hud` of a board that is given `diorama`. */
export function DioramaButton(): ReactNode {
  const { Board3d, toggle } = use(DioramaContext) ?? {};
  return (
    <Button
      look="quiet"
      icon={Box}
      title="See the table in three dimensions"
      pressed={Board3d !== undefined}
      onClick={toggle}
    >
      3D
    </Button>
  );
}
