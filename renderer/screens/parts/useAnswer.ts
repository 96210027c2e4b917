import type { Reply } from '@shared/ipc';
import { useEffect, useState } from 'react';

/** The latest answer to `ask`, which is put again whenever it changes. The last one stays up meanwhile. */
export function useAnswer<Value>(ask: () => Promise<Reply<Value>>): Value | null {
  const [answer, setAnswer] = useState<Value | null>(null);
  useEffect(() => {
    let wanted = true;
    void ask().then((reply) => {
      if (wanted && reply.ok) setAnswer(reply.value);
    });
    return () => {
      wanted = false;
    };
  }, [ask]);
  return answer;
}
