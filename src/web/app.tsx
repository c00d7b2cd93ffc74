import { Component, lazy, type ReactNode, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { SHARED_SCREEN } from '../protocol/messages.js';
import { Home } from './home/home.js';
import { Button } from './ui/button.js';
import { Toasts } from './ui/notices.js';
import { Loading, Page } from './ui/page.js';

const Calculators = lazy(() => import('./calculators/calculators.js'));
const Tutorial = lazy(() => import('./tutorial/tutorial.js'));
const Print = lazy(() => import('./print/print-screen.js'));
const RuleSets = lazy(() => import('./rule-sets/rule-sets.js'));
const EditorStart = lazy(() => import('./editor/start-screen.js'));
const Editor = lazy(() => import('./editor/editor-screen.js'));
const Import = lazy(() => import('./real-ground/import-screen.js'));
const Setup = lazy(() => import('./setup/setup.js'));
const NewQuickBattle = lazy(() => import('./setup/quick-setup.js'));
const LinkedScreen = lazy(() => import('./link/linked-screen.js'));
const SharedScreen = lazy(() => import('./real-table/shared-screen.js'));
const Join = lazy(() => import('./link/join.js'));
const LocalScreen = lazy(() => import('./local/local-screen.js'));

/** Routes live after the `#`, so any static host can serve the app, and a link's code reaches no server log. */
export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <FaultScreen>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/calculators" component={Calculators} />
            <Route path="/tutorial" component={Tutorial} />
            <Route path="/rules" component={RuleSets} />
            <Route path="/import" component={Import} />
            <Route path="/editor" component={EditorStart} />
            <Route path="/editor/:scenario">{({ scenario }) => <Editor scenario={scenario} />}</Route>
            <Route path="/" component={Home} />
            <Route path="/quick/:ground?" component={NewQuickBattle} />
            <Route path="/new/:scenario">{({ scenario }) => <Setup id={scenario} />}</Route>
            <Route path={`/game/:id/${SHARED_SCREEN}`}>
              {({ id }) => <SharedScreen game={id} seat={SHARED_SCREEN} />}
            </Route>
            <Route path="/game/:id/:seat/table">
              {({ id, seat }) => <SharedScreen game={id} seat={seat} />}
            </Route>
            <Route path="/game/:id/:seat">{({ id, seat }) => <LinkedScreen game={id} seat={seat} />}</Route>
            <Route path="/join/:id/:code">
              {({ id, code }) => <Join key={code} game={id} code={code} />}
            </Route>
            <Route path="/local/:id">{({ id }) => <LocalScreen id={id} />}</Route>
            <Route path="/print/:scenario" component={Print} />
            <Route>
              <Page title="No such page">
                <p>There is nothing at this address. If it came from a friend, ask for the whole link.</p>
              </Page>
            </Route>
          </Switch>
        </Suspense>
      </FaultScreen>
      <Toasts />
    </Router>
  );
}

interface Fault {
  readonly fault: string | null;
}

class FaultScreen extends Component<{ readonly children: ReactNode }, Fault> {
  override state: Fault = { fault: null };

  static getDerivedStateFromError(error: unknown): Fault {
    return { fault: String(error) };
  }

  override componentDidMount(): void {
    addEventListener('hashchange', () => this.setState({ fault: null }));
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <Page title="Something went wrong">
        <p>This page could not be shown. Your games and half-written orders are kept.</p>
        <p className="card muted small">{this.state.fault}</p>
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Page>
    );
  }
}
