/** Whether a question already has its yes: from `confirm`, from a button's warning, or from an earlier press of Yes. */
import type { Caller, RuleContext } from '../core/context.ts';
import type { Question } from '../core/interruptions.ts';
import { ConfirmationNeeded, Refusal } from '../core/interruptions.ts';
import { valuesWhere } from './arguments.ts';
import type { Command } from './command.ts';
import { flag, isOn, optional } from './options.ts';
import type { Call, Request } from './request.ts';
import { checksum } from './stamps.ts';

/** A request, with the `getApprovalKey` of each question that has had its yes. */
export interface ApprovedRequest extends Request {
  approved?: string[];
}

/** What a Yes button runs. It is no command of its own: the request that was waiting runs in its place. */
export const YES = 'yes';

export const CONFIRM = optional(flag('Say yes in advance to any question that is yours to answer', { confirms: true }));

export const mayAnswer = (caller: Caller, { player }: Question): boolean => caller.gm || player === caller.id;

/** A question whose intent or text has changed since its yes gets another key, and so is asked again. */
export const getApprovalKey = (intent: string, { message }: Question): string => `${intent}\n${message.text}`;

const wasOnButton = ({ warned }: Call, { warning }: Question): boolean =>
  warning !== undefined && checksum(warning) === warned;

const saysYesInAdvance = (command: Command, { args }: Call): boolean =>
  valuesWhere(command, args, ({ confirms }) => confirms).some(isOn);

/** Makes the `ask` that the rules call during this request. */
export function askFor(caller: Caller, command: Command, request: ApprovedRequest): RuleContext['ask'] {
  const hasYes = (intent: string, question: Question): boolean =>
    Boolean(request.approved?.includes(getApprovalKey(intent, question))) ||
    (wasOnButton(request, question) && mayAnswer(caller, question));

  return (intent, questions, alternatives = []) => {
    let open = questions.filter((question) => !hasYes(intent, question));
    if (open.length > 0 && saysYesInAdvance(command, request)) {
      open = open.filter((question) => question.ignoresConfirm || !mayAnswer(caller, question));
      const forOthers = open.filter((question) => !question.secret && !mayAnswer(caller, question));
      const who = forOthers.every(({ player }) => player) ? 'that character’s player or a GM' : 'a GM';
      if (forOthers.length > 0)
        throw new Refusal(`This needs a yes from ${who}. Leave out “confirm”, and I will ask them.`);
    }
    if (open.length > 0) throw new ConfirmationNeeded(intent, open, alternatives);
  };
}
