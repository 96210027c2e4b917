// Whether one weapon settles the shopping: the expert, against experts that each buy only one.
import { sum } from '@shared/math';
import { rulesetOf } from '../../sim';
import { weaponsOnSale } from '../../sim/model/ruleset';
import { table } from '../report';
import { playSeries, type Course, type OnProgress, type Series } from '../series';
import { summarise } from '../summary';

const SCREENING_RUNS = 50;
const FINALISTS = 4;

const meanOf = ({ trials }: Series): number => summarise(trials).mean;

export function rivalsReport(course: Course, onProgress?: OnProgress): string {
  const screening = { ...course, seeds: course.seeds.slice(0, SCREENING_RUNS) };
  const screened = weaponsOnSale(rulesetOf(course.rules))
    .map((onlyWeapon) => playSeries({ bot: 'expert', onlyWeapon }, screening, onProgress))
    .sort((a, b) => meanOf(b) - meanOf(a));
  const expert = playSeries({ bot: 'expert' }, course, onProgress);
  const rows = screened.slice(0, FINALISTS).map((entrant) => {
    const rest = playSeries(entrant, { ...course, seeds: course.seeds.slice(SCREENING_RUNS) }, onProgress);
    const { mean, error } = summarise([...entrant.trials, ...rest.trials]);
    const behind = meanOf(expert) - mean;
    const variance = sum([error, summarise(expert.trials).error].map((each) => each * each));
    return [
      entrant.onlyWeapon ?? '',
      mean.toFixed(2),
      `${behind.toFixed(2)} ± ${Math.sqrt(variance).toFixed(2)}`,
      behind >= 1 ? 'met' : 'MISSED',
    ];
  });
  return [
    table(['Only weapon', 'Mean', `Behind the expert's ${meanOf(expert).toFixed(2)}`, 'Verdict'], rows),
    `Screened: ${screened.map((series) => `${series.onlyWeapon ?? ''} ${meanOf(series).toFixed(1)}`).join(', ')}.`,
  ].join('\n\n');
}
