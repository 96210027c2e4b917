import { Refusal } from '@main/refusal';
import { requestSchemas, type Answer, type Payload, type Reply, type RequestName } from '@shared/ipc';
import { say, t } from '@shared/messages';

/** A handler refuses by throwing a `Refusal`. */
export type Handlers = {
  [Name in RequestName]: Answer<Name> extends undefined
    ? (payload: Payload<Name>) => void | Promise<void>
    : (payload: Payload<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

export type Gateway = (name: unknown, payload: unknown) => Promise<Reply<unknown>>;

const malformed = (): Reply<never> => ({ ok: false, reason: t('app.malformed') });

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(requestSchemas, name);

/** The one way in from the renderer. No handler sees a payload that its schema has not passed. */
export function createGateway(handlers: Handlers, report: (error: unknown) => void): Gateway {
  return async (name, payload) => {
    if (!isRequestName(name)) return malformed();
    const parsed = requestSchemas[name].safeParse(payload);
    if (!parsed.success) return malformed();
    try {
      const handle = handlers[name] as (payload: unknown) => unknown;
      return { ok: true, value: await handle(parsed.data) };
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, reason: say(error.reason) };
      report(error);
      return { ok: false, reason: t('app.unexpected') };
    }
  };
}
