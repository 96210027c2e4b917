import { useGame } from '@renderer/game/store';
import { pause } from '@renderer/input/actions';
import { heldButton } from '@renderer/input/mouse';
import { classes, Glyph, Pressable, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import styles from './Plate.module.css';

export function PauseButton() {
  return (
    <Tooltip content={t('hud.pause.tip')} side="below">
      <Pressable aria-label={t('hud.pause.name')} className={classes('cut', styles.small)} onClick={pause}>
        <Glyph name="pause" />
      </Pressable>
    </Tooltip>
  );
}

export function EmoteButton() {
  // A replay may be of someone else's run.
  const hasEmote = useGame((game) => !game.session?.replay && game.profile.progress.loadout.emote !== 'none');
  if (!hasEmote) return null;
  return (
    <Tooltip content={t('hud.emote.tip')} side="below">
      <Pressable
        aria-label={t('hud.emote.name')}
        className={classes('cut', styles.small)}
        {...heldButton('emote')}
      >
        <Glyph name="star" />
      </Pressable>
    </Tooltip>
  );
}
