import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import './button.css';
import './page.css';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hulldown`;
    return () => {
      document.title = 'Hulldown';
    };
  }, [title]);
}

export function BackLink({ to = '/' }: { readonly to?: string }): ReactNode {
  const label = to === '/' ? 'Home' : 'Back';
  return (
    <Link href={to} className="button quiet square" aria-label={label} title={label}>
      <ArrowLeft size={18} aria-hidden />
    </Link>
  );
}

interface PageProps {
  readonly title: string;
  /** At the right of the bar. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A screen that scrolls. One that is mostly map is a `Workspace`. */
export function Page({ title, actions, wide, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <>
      <header className="bar">
        <BackLink />
        <h1 className="grow">{title}</h1>
        {actions}
      </header>
      <main className={wide ? 'page wide stack' : 'page stack'}>{children}</main>
    </>
  );
}

export function Loading({ children = 'Loading…' }: { readonly children?: string }): ReactNode {
  return (
    <main className="loading">
      <p role="status">{children}</p>
    </main>
  );
}
