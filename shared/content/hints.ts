// The first time that each thing happens in a real run, it gets one line: `hints.<id>` in the catalogue.

const [TIP, NOVELTY, AFTERMATH, DANGER] = [0, 1, 2, 3];

/** A hint takes the place of one with a lower priority, and otherwise waits. Of equals, the first here is first. */
export const HINT_PRIORITIES = {
  nuke: DANGER,
  ring: DANGER,
  dread: DANGER,
  whisper: DANGER,
  brink: DANGER,
  overload: DANGER,
  seal: AFTERMATH,
  rupture: AFTERMATH,
  fall: AFTERMATH,
  aims: NOVELTY,
  rival: NOVELTY,
  parts: NOVELTY,
  intents: NOVELTY,
  hull: NOVELTY,
  rack: NOVELTY,
  targets: NOVELTY,
  goal: NOVELTY,
  greenFollows: NOVELTY,
  roll: TIP,
  aim: TIP,
  tentacle: TIP,
  elder: TIP,
  greenDie: TIP,
  walls: TIP,
  weather: TIP,
  pressure: TIP,
  weapons: TIP,
  tint: TIP,
  paying: TIP,
  items: TIP,
  crackDown: TIP,
  relics: TIP,
};
export type HintId = keyof typeof HINT_PRIORITIES;
