import { type ReactNode, useSyncExternalStore } from 'react';
import { Board } from '../board/board.js';
import { Landmarks, tagsOf, tokensOf } from '../board/situation.js';
import { Tags } from '../board/tags.js';
import { Tokens } from '../board/tokens.js';
import { Button } from '../ui/button.js';
import { Menu, type MenuItem } from '../ui/dialog.js';
import { Workspace } from '../ui/workspace.js';
import type { Connection } from './connection.js';

export interface PlayScreenProps {
  readonly connection: Connection;
  /** What this kind of game adds to the menu. */
  readonly menu?: readonly MenuItem[];
  /** Shown at the head of the panel, such as an invitation that is still to be sent. */
  readonly notice?: ReactNode;
  /** Leads on from a finished game to its score and replay. */
  readonly onReview: () => void;
}

export function PlayScreen({ connection, menu = [], notice, onReview }: PlayScreenProps): ReactNode {
  const { view } = useSyncExternalStore(connection.subscribe, connection.state);
  const tokens = tokensOf(view);
  return (
    <Workspace
      bar={
        <>
          <Menu items={menu} />
          <h1>{view.name}</h1>
        </>
      }
      board={
        <Board battlefield={view.battlefield}>
          <Landmarks view={view} />
          <Tokens tokens={tokens} />
          <Tags tags={tagsOf(view, tokens)} avoiding={tokens} />
        </Board>
      }
      tabs={[{ id: 'orders', label: 'Orders' }]}
      tab="orders"
      onTab={() => undefined}
      foot={
        view.ending ? (
          <Button onClick={onReview}>See the result</Button>
        ) : (
          <Button onClick={() => void connection.send({ kind: 'ready' })}>Ready</Button>
        )
      }
    >
      {notice}
    </Workspace>
  );
}
