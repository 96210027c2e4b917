import { Activity, useEffect, useState } from 'react';
import { RecordsScreen } from './records/RecordsScreen';
import { RulesScreen } from './setup/RulesScreen';
import { SetupScreen } from './setup/SetupScreen';
import { openLibrary, useSetup } from './setup/store';

/** The set-up, and the two pages that open from it. */
export function VersusMenu() {
  const match = useSetup((setup) => setup.match);
  const [page, setPage] = useState<'rules' | 'records' | null>(null);
  const back = () => setPage(null);
  useEffect(openLibrary, []);
  if (!match) return null;
  return (
    <>
      <Activity mode={page ? 'hidden' : 'visible'}>
        <SetupScreen match={match} onOpen={setPage} />
      </Activity>
      {page === 'rules' && <RulesScreen options={match.options} onBack={back} />}
      {page === 'records' && <RecordsScreen onBack={back} />}
    </>
  );
}
