import { request } from '@renderer/game/connection';
import { Button } from '@renderer/ui';
import { t } from '@shared/messages';

export const PauseButton = () => (
  <Button
    data-anyone
    size="small"
    glyph="pause"
    aria-label={t('screens.shop.pause')}
    onClick={() => void request('pause', true)}
  />
);
