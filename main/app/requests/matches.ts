// What Versus keeps between matches: the last set-up, saved presets and records by name.
import { Refusal } from '@main/refusal';
import { readNameRecords } from '@main/storage/matches';
import { MOST_SAVED_PRESETS } from '@shared/content/versus';
import type { MatchLibrary } from '@shared/matchRun';
import { defaultMatch, firstProblem, foldName, nameProblem, optionProblems } from '@shared/matchSetup';
import { message, say } from '@shared/messages';
import type { Game } from '../game';
import type { Handlers } from '../gateway';

export function matchRequests(game: Game) {
  const library = (): MatchLibrary => game.progress.versus ?? { last: defaultMatch(say), presets: [] };
  const presetsBut = (name: string): MatchLibrary['presets'] =>
    library().presets.filter((preset) => foldName(preset.name) !== foldName(name));
  function keep(presets: MatchLibrary['presets']): MatchLibrary {
    game.changeProgress({ ...game.progress, versus: { ...library(), presets } });
    return library();
  }
  return {
    matchLibrary: library,

    savePreset({ name, options }) {
      const problem = nameProblem(name) ?? firstProblem(optionProblems(options));
      if (problem) throw new Refusal(problem);
      const others = presetsBut(name);
      if (others.length >= MOST_SAVED_PRESETS)
        throw new Refusal(message('match.refusal.tooManyPresets', { most: MOST_SAVED_PRESETS }));
      return keep([...others, { name: name.trim(), options }]);
    },

    deletePreset({ name }) {
      const others = presetsBut(name);
      if (others.length === library().presets.length)
        throw new Refusal(message('match.refusal.noSuchPreset'));
      return keep(others);
    },

    matchRecords: () => game.storage.read(readNameRecords),
  } satisfies Partial<Handlers>;
}
