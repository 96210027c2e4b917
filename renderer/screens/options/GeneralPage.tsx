import { useGame } from '@renderer/game/store';
import { Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import { LanguageRow } from './LanguageRow';
import { ChoiceRow, ShareRow, SwitchRow } from './rows';
import styles from './options.module.css';

/** There F11 belongs to the system, and the menu has the shortcut. */
const IS_MAC = navigator.userAgent.includes('Macintosh');

export function GeneralPage() {
  const autoRenderer = useGame((game) => game.autoRenderer);
  return (
    <>
      <Panel title={t('options.panels.sound')}>
        <ShareRow name="masterVolume" />
        <ShareRow name="musicVolume" />
        <ShareRow name="effectsVolume" />
      </Panel>
      <Panel title={t('options.panels.display')} className={styles.tall}>
        <LanguageRow />
        <SwitchRow
          name="fullscreen"
          hint={t(IS_MAC ? 'options.fullscreen.hintOnMac' : 'options.fullscreen.hint')}
        />
        <ChoiceRow
          name="renderer"
          hint={t('options.renderer.hint', { renderer: t(`options.renderer.${autoRenderer}`) })}
          options={['auto', 'webgl', 'canvas']}
          labelOf={(renderer) => t(`options.renderer.${renderer}`)}
        />
        <ChoiceRow
          name="effectsQuality"
          hint={t('options.effectsQuality.hint')}
          options={['low', 'high']}
          labelOf={(quality) => t(`options.effectsQuality.${quality}`)}
        />
        <SwitchRow name="crt" hint={t('options.crt.hint')} />
      </Panel>
      <Panel title={t('options.panels.play')}>
        <ChoiceRow
          name="gameSpeed"
          hint={t('options.gameSpeed.hint')}
          options={[0.5, 1, 1.5, 2, 3]}
          labelOf={(speed) => t('options.gameSpeed.times', { speed })}
        />
        <SwitchRow name="hints" hint={t('options.hints.hint')} />
        <SwitchRow name="taunts" hint={t('options.taunts.hint')} />
      </Panel>
    </>
  );
}
