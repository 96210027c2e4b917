import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { cycleTint } from '@renderer/input/aiming';
import { canChooseTint, slotOf } from '@renderer/input/turnState';
import { classes, Pressable, Tooltip } from '@renderer/ui';
import { listOf, t } from '@shared/messages';
import { Sign, TintGlyph } from '../pieces/symbols';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';

export function Tints() {
  const [queued, ...later] = useBattle((_, { tints }) => tints);
  const rewardsLeft = useBattle((_, { sealRewardsLeft }) => sealRewardsLeft);
  const weapon = useAim((aim) => aim.weapon);
  const mayChoose = useBattle((view) => canChooseTint(view, weapon));
  const hasPrism = useBattle((view) => slotOf(view, weapon)?.choosesTint);
  const canChoose = useCanAim() && mayChoose;
  const seal = useBattle(({ tuning }) => tuning.seal);
  const seals = useBattle((view) => slotOf(view, weapon)?.figures.seals ?? 'tint');
  const tint = useAim((aim) => aim.tint) ?? queued;
  if (!tint) return null;

  const name = t('hud.tint.name', { tint: t(`tints.${tint}`) });
  const tip = (
    <>
      <p>{t.rich(`hud.tint.seals.${seals}`, { glyph: () => <TintGlyph tint={tint} /> })}</p>
      {rewardsLeft > 0 && (
        <p>
          {t('hud.tint.reward', {
            cells: seal.rewardCells,
            madness: seal.madnessHealed,
            nerve: seal.nerveGained,
            left: rewardsLeft,
          })}
        </p>
      )}
      {hasPrism ? (
        <p>{t('hud.tint.prism')}</p>
      ) : (
        <p>
          <Sign name="elder" /> {t(canChoose ? 'hud.tint.choose' : 'hud.tint.needsElder')}
        </p>
      )}
    </>
  );
  return (
    <div className={classes(styles.section, styles.tints)} data-coach="tints">
      <div className={styles.heading}>
        <span className="caption">{t('hud.tint.caption')}</span>
        {canChoose && (
          <span className={styles.keys} aria-hidden>
            {!hasPrism && <Sign name="elder" />}
            <Prompt action="tint" />
          </span>
        )}
      </div>
      <div className={styles.row}>
        <Tooltip title={name} content={tip}>
          <Pressable
            aria-label={name}
            disabled={!canChoose}
            className={classes('cut', styles.tile, styles.tint)}
            style={{ color: `var(--tint-${tint})` }}
            onClick={cycleTint}
          >
            <TintGlyph tint={tint} />
          </Pressable>
        </Tooltip>
        <Readout
          name={t('hud.tint.next', {
            tints: listOf(
              later.map((next) => t(`tints.${next}`)),
              'unit',
            ),
          })}
          side="above"
          tip={t('hud.tint.nextTip')}
          className={styles.later}
        >
          {later.map((next, place) => (
            <TintGlyph key={place} tint={next} />
          ))}
        </Readout>
      </div>
    </div>
  );
}
