/** Edge cases that a player or a maintainer may wonder about, with the reason where there is one. */
export const RULINGS: readonly (readonly [question: string, ruling: string])[] = [
  [
    'How many rounds has a run survived?',
    'The highest round that it reached, won or not. Enemies destroyed are counted as they die, so Mutual Destruction counts its kill.',
  ],
  [
    'How does a weapon of many warheads count?',
    'As one shot and at most one hit, with one hit reward, so that it inflates neither hit rate nor income.',
  ],
  [
    'Does a Tracer count?',
    'It takes the turn, but is not a shot and changes no hit rate. It is fired before the roll, so that it cannot throw a bad roll away.',
  ],
  [
    'What is the hit rate with no shots?',
    '0%. “Artillery Master” asks for a least number of shots, so that one lucky hit cannot earn it.',
  ],
  [
    'Can quitting undo a bad roll?',
    'No. The random streams are saved with the run, so it resumes to the same dice and the same landing.',
  ],
  [
    'Does an abandoned run count?',
    'Yes. It ends where it stands and enters the statistics, so giving up cannot hide a bad run.',
  ],
  ['Why are the dice rolled before aiming?', 'So that the roll can shape the choice of weapon and target.'],
  ['How do green dice lower the risk?', 'They have no tentacles, so the same force takes fewer black dice.'],
  [
    'When does the enemy roll?',
    'Only when its shot damages your hull or shield and you live. Its roll is an action of its own: a swirl that stopped you on your turn does not hold it, and one that it reaches pays at once.',
  ],
  [
    'Does a fatal shot still count?',
    'Yes. The shell flies and its damage is scored, but nothing that it seals can save you.',
  ],
  [
    'Can a new crack whisper at once?',
    'No. It must be in reach when your turn starts, so you always have one turn to answer it.',
  ],
  [
    'When do touching cracks merge?',
    'At once: a new cell links to any other crack of its tint beside it. Merging is allowed even at the limit of cracks.',
  ],
  [
    'Do cracks grow in menus?',
    'No. Their timers run on the round’s clock, which stands still in the shop, at a level-up or a prompt, and while paused.',
  ],
  [
    'Does earlier play change a seeded round?',
    'Its ground, first wind and opening cracks depend on the seed and the round alone, apart from Slow Cracks and Crack Down.',
  ],
  ['Can a typed seed rehearse the Daily?', 'No. Daily seeds are kept apart from every typed seed.'],
  [
    'Which runs earn achievements?',
    'Standard, Daily and Challenge runs. A typed seed can be rehearsed, so Seeded runs earn nothing; nor do Training and replays.',
  ],
];
