import { request } from '@renderer/game/connection';
import { Button, Dialog } from '@renderer/ui';
import { t } from '@shared/messages';
import { Component, type ReactNode } from 'react';

export function Failure({ error }: { error: unknown }) {
  const reload = () => location.reload();
  const actions = (
    <>
      <Button onClick={() => void request('revealLog')}>{t('failure.showLog')}</Button>
      <Button variant="primary" autoFocus onClick={reload}>
        {t('failure.reload')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('failure.title')} onClose={reload} actions={actions}>
      <p>{t('failure.advice')}</p>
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
