// What the player is praised and helped by.
import { FIELD_WIDTH, hullCentre } from '@shared/content/field';
import { t } from '@shared/messages';
import { glint, rays, shockRing, sparks } from '../effects/shapes';
import { between } from '../paint/curves';
import type { Reactions } from '../reactions/moment';
import { HOT } from './art/drawing';

const RELIC_ICONS = import.meta.glob<string>('../../../assets/descent/relics/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const HEADLINE = { x: FIELD_WIDTH / 2, y: 240 };
const FIREWORKS = [HOT, '#ff5ec8', '#5ee6ff', HOT, '#ff5ec8', '#5ee6ff'];

export const CHEERS: Reactions = {
  featDone: ({ feat, pay }, { effects, label }) => {
    label({ at: HEADLINE, color: HOT, caption: t(`feats.${feat}`), grand: true });
    label({ at: { x: HEADLINE.x, y: HEADLINE.y + 44 }, color: HOT, caption: t('stage.labels.pay', { pay }) });
    FIREWORKS.forEach((color, index) => {
      effects.after(index * 0.1, () => {
        const at = {
          x: HEADLINE.x + (index % 2 ? 1 : -1) * between(240, 420),
          y: HEADLINE.y + between(-60, 40),
        };
        rays(effects, at, 90, color, 12);
        sparks(effects, at, 300, color, 10);
      });
    });
  },
  relicActed: ({ seat, relic }, { effects, battle, label }) => {
    const tank = battle.tanks.find((each) => each.seat === seat);
    if (!tank) return;
    const icon = RELIC_ICONS[`../../../assets/descent/relics/${relic}.svg`];
    label({ at: { x: tank.x, y: tank.y - 110 }, color: HOT, icon, tally: `relic ${seat} ${relic}` });
    if (effects.isCrowded) return;
    shockRing(effects, hullCentre(tank), 70, HOT, { sides: 8 });
    glint(effects, hullCentre(tank), 40, HOT);
  },
};
