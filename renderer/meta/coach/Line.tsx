import { Prompt } from '@renderer/input';
import { ACTIONS } from '@shared/content/controls';

/** A line of advice, in which `{action}` becomes that action's key or button. */
export function Line({ text }: { text: string }) {
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const action = index % 2 === 1 && ACTIONS.find((each) => each === part);
    return action ? <Prompt key={index} action={action} /> : part;
  });
}
