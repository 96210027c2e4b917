// What a player of the Descent may want to find out for themselves.
import { BESTIARY, BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import type { Gift } from '@shared/content/descent/boons';
import { EVENT_IDS, EVENTS, type EventId, type RoadEvent } from '@shared/content/descent/events';
import { STAGES } from '@shared/content/descent/forms';
import { RIVALS } from '@shared/content/descent/rivals';
import { ACT_IDS } from '@shared/content/descent/route';
import { DESCENT, ENDING_IDS } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import { say, t, type MessageId } from '@shared/messages';
import { sections, table, tabulate } from './markdown';

function firstAct(id: string): string {
  const isIn = (act: (typeof ACT_IDS)[number]): boolean => Object.values(BESTIARY[act]).flat(2).includes(id);
  return String(ACT_IDS.findIndex(isIn) + 1);
}

const FIGURE_NAMES = {
  money: 'dollars',
  hull: 'hull',
  maxHull: 'greatest hull',
  madness: 'madness',
  nerve: 'Nerve',
};
const DRAWS = {
  common: 'a common relic',
  uncommon: 'an uncommon relic',
  rare: 'a rare relic',
  boss: 'a boss relic',
  mod: 'a mod',
  weapon: 'a weapon',
  item: 'an item',
  power: 'a power',
};
const SYMBOLS = { successes: 'successes', elders: 'elder signs', tentacles: 'tentacles' };
const WORKS = { socket: 'a socket', recut: 'a face recut', scar: 'a face scarred' };

function giftText(gift: Gift): string {
  if ('amount' in gift)
    return `${gift.amount < 0 ? '−' : '+'}${Math.abs(gift.amount)} ${FIGURE_NAMES[gift.kind]}`;
  if ('id' in gift) return say({ id: `${gift.kind}s.${gift.id}.name` as MessageId });
  if (gift.kind === 'draw') return DRAWS[gift.of];
  if (gift.kind === 'forfeit') return `the loss of one ${gift.of}`;
  if (gift.kind === 'lose') return `the loss of ${giftText(gift.prize)}`;
  if (gift.kind === 'ambush')
    return `a fight for a relic (${gift.enemies.map((id) => t(`foes.${id}.name`)).join(', ')})`;
  return WORKS[gift.kind];
}

const giftsText = (gifts: readonly Gift[]): string => gifts.map(giftText).join(', ') || 'nothing';

function outcomeText({ price, madness, gives, trial }: RoadEvent['choices'][number]): string {
  const parts = [
    madness && `From slot ${madness}`,
    price && `Costs ${t('figures.money', { amount: price })}`,
    (gives ?? !trial) && `Gives ${giftsText(gives ?? [])}`,
    trial &&
      `With ${trial.needs} or more ${SYMBOLS[trial.symbol]}, ${giftsText(trial.win)}; otherwise ${giftsText(trial.lose)}`,
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

function eventRows(id: EventId): string[][] {
  const { acts, choices }: RoadEvent = EVENTS[id];
  return choices.map((choice, place) => [
    place === 0 ? `${t(`events.${id}.title`)} (act ${acts.join(', ')})` : '',
    say({ id: `events.${id}.${choice.id}.label` as MessageId }),
    outcomeText(choice),
  ]);
}

const LEAST_MADNESS = { dawn: TRACK.firstSlot, ...DESCENT.endings };

export const SPOILERS_PAGE = [
  '# The Descent: spoilers',
  'Everything that waits below. The game’s Codex shows each as it is met. The rest is in the [reference](descent-reference.md).',
  ...sections({
    Enemies: tabulate(FOE_IDS, (id) => [
      ['Enemy', t(`foes.${id}.name`)],
      ['From act', firstAct(id)],
      ['What it does', t(`foes.${id}.description`)],
    ]),
    Rivals: tabulate(RIVAL_IDS, (id) => [
      ['Rival', t(`foes.${id}.name`)],
      ['Act', firstAct(id)],
      ['Build', RIVALS[id].build],
      ['Relics', RIVALS[id].relics.map((relic) => t(`relics.${relic}.name`)).join(', ')],
      ['What it does', t(`foes.${id}.description`)],
    ]),
    Bosses: BOSS_IDS.map((id) =>
      [
        `### ${t(`foes.${id}.name`)} (act ${firstAct(id)})\n`,
        `${t(`foes.${id}.description`)} ${t(`foes.${id}.weakness`)}\n`,
        ...STAGES[id].map(
          (stage) => `1. **${t(`bossStages.${stage}.name`)}.** ${t(`bossStages.${stage}.description`)}`,
        ),
      ].join('\n'),
    ).join('\n\n'),
    Events: [
      'Where the dice decide, their tentacles cost madness, whether you win or lose.',
      table({ head: ['Event', 'Choice', 'Outcome'], rows: EVENT_IDS.flatMap(eventRows) }),
    ].join('\n\n'),
    Endings: tabulate(ENDING_IDS, (id) => [
      ['Ending', t(`endings.${id}.title`)],
      ['Won from slot', String(LEAST_MADNESS[id])],
    ]),
  }),
].join('\n\n');
