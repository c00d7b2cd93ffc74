import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Page } from './page.js';

/** Says why there is nothing to show, and leads home. */
export function DeadEnd({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Page title={title}>
      <div className="card stack">{children}</div>
      <div className="row">
        <Link href="/" className="button plain">
          Go to the home page
        </Link>
      </div>
    </Page>
  );
}
