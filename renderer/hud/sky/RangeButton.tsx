import { Prompt } from '@renderer/input';
import { togglePanel } from '@renderer/input/turn';
import { Button, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { useCanAim } from '../useBattle';

export function RangeButton() {
  const canAim = useCanAim();
  return (
    <Tooltip content={t('hud.range.openTip')} side="below">
      <Button
        size="small"
        glyph="sliders"
        aria-label={t('hud.range.open')}
        aria-haspopup="dialog"
        data-nav="first"
        disabled={!canAim}
        onClick={() => togglePanel('arrange')}
      >
        {t('hud.range.open')}
        <Prompt action="arrange" />
      </Button>
    </Tooltip>
  );
}
