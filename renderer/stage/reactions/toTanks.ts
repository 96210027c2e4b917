import { sideOf } from '@renderer/game/sides';
import { hullCentre, TANK } from '@shared/content/field';
import { t } from '@shared/messages';
import type { TankView } from '@shared/view';
import { GLASS } from '../cracks/art';
import type { Effects } from '../effects/effects';
import { mushroomCloud } from '../effects/mushroom';
import {
  burst,
  DUST,
  embers,
  implosion,
  pillar,
  shards,
  shockRing,
  smoke,
  sparks,
  stream,
} from '../effects/shapes';
import { DANGER, ELDRITCH, WHITE } from '../paint/color';
import { between, linger, TURN } from '../paint/curves';
import { CHEVRON } from '../paint/stencils';
import { SHELL_LOOKS } from '../shells/looks';
import { DECOY_COLOR, LIVERIES, liveryOf } from '../tanks/art';
import { CONDITION_LOOKS } from '../tanks/conditions';
import { SHIELD_COLOR } from '../tanks/tanks';
import { explode } from './blasts/recipe';
import { above, type Reactions } from './moment';

const HEAL_COLOR = '#7dff8f';
const HURT_COLORS = { player: DANGER, ally: DANGER, enemy: '#ffd23d' };

/** The mushroom-cloud emote, for a player who wears it. */
export function emote(effects: Effects, tank: TankView | undefined): void {
  const { emote: worn, explosion } = effects.look.loadout;
  if (tank?.health && worn === 'mushroom-cloud')
    mushroomCloud(effects, { x: tank.x, y: tank.y - 80 }, 95, explosion);
}

export const TO_TANKS: Reactions = {
  drove: ({ tank }, { effects, battle }) => {
    const at = battle.tanks[tank];
    if (at && Math.random() < 0.5) smoke(effects, at, 6, 1, DUST);
  },
  tankLanded: ({ tank, drop, parachute }, { effects, battle }) => {
    const at = battle.tanks[tank];
    if (!at || parachute) return;
    smoke(effects, at, 12, Math.min(5, drop / 10), DUST);
    effects.camera.shake(Math.min(6, drop / 15));
  },
  damaged: ({ tank, amount, absorbed, cause }, { effects, tanks, view, battle, label }) => {
    const victim = battle.tanks[tank];
    if (!victim) return;
    const at = above(victim);
    if (absorbed > 0) {
      shards(effects, hullCentre(victim), 280, SHIELD_COLOR, victim.shield > 0 ? 3 : 20);
      label({
        at,
        color: SHIELD_COLOR,
        amount: -absorbed,
        caption: t('stage.labels.shield'),
        tally: `absorbed ${tank}`,
      });
    }
    if (amount <= 0) return;
    const caption = cause === 'rupture' || cause === 'fall' ? t(`stage.labels.${cause}`) : undefined;
    label({
      at,
      color: HURT_COLORS[view.match ? 'enemy' : sideOf(view, tank)],
      amount: -amount,
      caption,
      tally: `${cause} ${tank}`,
    });
    tanks.strike(tank);
    sparks(effects, hullCentre(victim), 380, WHITE, Math.min(14, amount / 2));
    if (cause !== 'rupture' && amount >= 10) effects.camera.freeze(Math.min(0.09, amount / 400));
  },
  healed: ({ tank, amount, source }, { effects, battle, before, label }) => {
    const at = battle.tanks[tank];
    if (!at) return;
    const thief = before.shells.find(({ weapon }) => weapon === source);
    if (thief) stream(effects, thief, hullCentre(at), SHELL_LOOKS[thief.weapon].color);
    embers(effects, hullCentre(at), TANK.halfWidth, HEAL_COLOR, 12);
    label({ at: above(at), color: HEAL_COLOR, amount, tally: `healed ${tank}` });
  },
  shielded: ({ tank, amount }, { effects, battle, label }) => {
    const at = battle.tanks[tank];
    if (!at) return;
    implosion(effects, hullCentre(at), TANK.shieldRadius * 2.4, SHIELD_COLOR, { sides: 6 });
    label({
      at: above(at),
      color: SHIELD_COLOR,
      amount,
      caption: t('stage.labels.shield'),
      tally: `shielded ${tank}`,
    });
  },
  tankDestroyed: ({ tank, cause, at }, { effects, view, battle }) => {
    const side = sideOf(view, tank);
    const rubble = LIVERIES[liveryOf(view, tank, effects.look)].trim;
    if (battle.tanks[tank]?.vital === false) {
      burst(effects, at, 60, DECOY_COLOR);
      shards(effects, at, 420, DECOY_COLOR, 22);
      return;
    }
    const flame =
      cause === 'madness' ? 'emerald' : side === 'enemy' ? effects.look.loadout.explosion : 'fire';
    effects.camera.freeze(0.13);
    effects.flash(at, rubble, 0.5);
    explode(effects, { at, radius: 62, flame, rubble });
    shockRing(effects, at, 420, rubble, { squash: 0.12 });
    pillar(effects, at, 520, 46, rubble);
    for (const delay of [0.22, 0.4, 0.62])
      effects.after(delay, () => {
        explode(effects, {
          at: { x: at.x + between(-34, 34), y: at.y - between(0, 40) },
          radius: 24,
          flame,
          rubble,
        });
      });
    if (side === 'enemy')
      effects.after(0.3, () => {
        emote(effects, battle.tanks[view.player.tank]);
      });
  },
  madnessChanged: ({ seat, from, to }, { effects, battle }) => {
    const tank = battle.tanks.find((each) => each.seat === seat);
    if (!tank || from === to) return;
    if (to > from) implosion(effects, hullCentre(tank), 130, ELDRITCH, { sides: 7 });
    else shockRing(effects, hullCentre(tank), 110, GLASS);
  },
  conditionChanged: ({ tank, condition, on }, { effects, battle, label }) => {
    const at = battle.tanks[tank];
    if (!at) return;
    const { color } = CONDITION_LOOKS[condition];
    if (on) {
      implosion(effects, hullCentre(at), 110, color);
      label({ at: above(at), color, caption: t(`conditions.${condition}.name`) });
    } else shockRing(effects, hullCentre(at), 70, color, { sides: 10, dash: 0.5 });
  },
  knocked: ({ tank, direction }, { effects, tanks }) => {
    const { color } = SHELL_LOOKS.ram;
    effects.play(0.6, (brush, share) => {
      const at = tanks.positionOf(tank);
      if (!at) return;
      for (const behind of [46, 68, 90]) {
        const mark = { x: at.x - direction * behind, y: at.y - TANK.height / 2 };
        brush.stamp(CHEVRON, color, mark, linger(share), (-direction * TURN) / 4, 110 / behind);
      }
    });
  },
};
