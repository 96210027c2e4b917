import { skirmish } from '@main/sim/testing/descent';
import { BOSS_IDS, FOE_IDS } from '@shared/content/descent/bestiary';
import { t } from '@shared/messages';
import { describe, expect, it } from 'vitest';
import { addNews, NO_NEWS } from '../../news/news';
import { describeDeed, describePlan } from './deeds';
import { describeGuard } from './guard';
import { remarkOn } from './rival';

const after = (view, ...events) => events.reduce((news, event) => addNews(news, event, view, view), NO_NEWS);
const heard = (view, event) => after(view, event).speech[0]?.text;
const at = { x: 0, y: 0 };

describe('a deed', () => {
  const { view } = skirmish({ enemies: ['lobber', 'mite', 'mite'] });
  const shot = { kind: 'fire', weapon: 'cluster', target: 0, damage: 8, blasts: 5, ring: null };

  it.each([
    [shot, 'Fires at you: up to 5×8'],
    [{ ...shot, weapon: 'shaft', damage: 0, blasts: 1 }, 'Opens a shaft under you'],
    [{ ...shot, blasts: 1, ring: at }, 'Hits the ring: up to 8'],
    [{ kind: 'guard', target: 3 }, 'Shields Mite 2'],
    [{ kind: 'heal', target: 1, amount: 6 }, 'Mends itself by 6'],
    [{ kind: 'move', to: at }, 'Moves left'],
    [{ kind: 'ram', to: at, target: 0, damage: 0 }, 'Drives at you'],
    [{ kind: 'tunnel', tint: 'rose', turns: 1 }, 'Leaves by the Triangle crack in 2 turns'],
  ])('%j is worded', (deed, words) => {
    expect(describeDeed(deed, 1, view)).toBe(words);
  });
});

it.each([...FOE_IDS, ...BOSS_IDS])('tells what %s will do as the player’s turn begins', (id) => {
  const { view } = skirmish(
    BOSS_IDS.includes(id) ? { enemies: [id], kind: 'boss' } : { enemies: [id, 'lobber'] },
  );
  const said = heard(view, { type: 'turnStarted', seat: 0, tank: 0 });
  const planners = [...view.battle.tanks.entries()].filter(([, { foe }]) => foe?.deeds.length);
  expect(planners).not.toEqual([]);
  for (const [tank, { form }] of planners) {
    expect(said).toContain(t(`foes.${form}.name`));
    expect(said).toContain(describePlan(tank, view));
  }
});

it('says what guards an enemy, in the figures of its armour', () => {
  const { view } = skirmish({ enemies: ['bunker'] });
  const percent = Math.round(100 * view.battle.tanks[1].armour.topBlocked);
  expect(describeGuard(1, view)).toBe(`Dug in. Blasts from above hurt it ${percent}% less.`);
});

it('announces a boss with its weakness, and puts feats and foiled deeds in the feed', () => {
  const { view } = skirmish({ enemies: ['rig'], kind: 'boss' });
  expect(heard(view, { type: 'roundStarted' })).toContain(t('foes.rig.weakness'));
  const { notes } = after(view, { type: 'featDone', feat: 'bank', pay: 50 }, { type: 'deedFoiled', tank: 1 });
  expect(notes).toMatchObject([{ title: 'feats.bank', values: { money: '$50' } }, { text: 'foes.rig.name' }]);
});

it('lets a rival have the last word', () => {
  const view = (health) => ({ player: { tank: 0 }, battle: { tanks: [{ health: 50 }, { health }] } });
  const rival = { seat: 1, tank: 1 };
  const hit = { type: 'shotResolved', report: { seat: 0, damage: 20 } };
  expect(remarkOn(hit, rival, view(30))).toBe('hurt');
  expect(remarkOn({ type: 'tankDestroyed', tank: 1 }, rival, view(0))).toBe('loses');
  expect(remarkOn(hit, rival, view(0))).toBeNull();
});
