import { request } from '@renderer/game/connection';
import { Button, Dialog } from '@renderer/ui';
import { Component, type ReactNode } from 'react';

export function Failure({ error }: { error: unknown }) {
  const reload = () => location.reload();
  const actions = (
    <>
      <Button onClick={() => void request('revealLog')}>Show Log</Button>
      <Button variant="primary" autoFocus onClick={reload}>
        Reload
      </Button>
    </>
  );
  return (
    <Dialog title="The display has failed" onClose={reload} actions={actions}>
      <p>Your run and your scores are safe. Reload to carry on from where you were.</p>
      <p className="caption">{error instanceof Error ? error.message : String(error)}</p>
    </Dialog>
  );
}

export class ErrorBoundary extends Component<
  { children: ReactNode },
  { failure: { error: unknown } | null }
> {
  override state: { failure: { error: unknown } | null } = { failure: null };

  static getDerivedStateFromError(error: unknown) {
    return { failure: { error } };
  }

  override componentDidCatch(): void {
    // The run must not go on unseen.
    void request('pause', true);
  }

  override render() {
    return this.state.failure ? <Failure {...this.state.failure} /> : this.props.children;
  }
}
