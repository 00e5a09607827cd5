/** What the adapters ask for, and what they get back. */
import type { Roll } from '../core/dice.ts';
import type { Suggestion } from '../core/suggestion.ts';
import type { Reply } from '../views/reply.ts';
import type { RawArgs } from './arguments.ts';
import type { Origin } from './context.ts';
import type { Label } from './labels.ts';

/** A command by name, with the text of its options. */
export interface Call {
  command: string;
  args: RawArgs;
  /** From a button: the stamp of what it acts on, as that was when the button was made. */
  stamp?: string;
  /** From a button: the checksum of the warning on its label. */
  warned?: string | undefined;
  /** Which page of the reply is wanted, from 0. */
  page?: number;
}

export interface Request extends Origin, Call {
  /** Discord's id for the interaction. A request that is delivered twice is carried out once. */
  id?: string;
  /** When the request arrived, in Unix ms by Discord's clock. Without it, the host's clock is used. */
  at?: number;
}

export interface Button extends Label, Pick<Suggestion, 'tone' | 'beside' | 'prominent' | 'opensForm'> {
  id: string;
  /** Only a GM can use it, and players will see the reply too. */
  inGmMenu?: boolean;
}

/**
 * A reply that is ready to send, with its suggestions turned into buttons. It is plain data, to pass between threads.
 */
export interface FinishedReply extends Omit<Reply, 'suggestions' | 'pages' | 'overflow'> {
  outcome: 'done' | 'confirm' | 'refused';
  /** The command may have stored something, and that is on disk. */
  changed?: boolean;
  buttons: Button[];
  /** The page that was asked for, and the call that gives any other, with `page` among its options. */
  pages?: { current: number; call: Call };
  overflow?: Button | undefined;
  /** The rolls that the reader may see. */
  rolls: Omit<Roll, 'about'>[];
  /** Present if the campaign has a board to keep current. `gm` is whether the reader is one of its GMs. */
  campaign?: { id: number; gm: boolean } | undefined;
}

/** A reply's attachment, once it has been made. */
export interface MadeFile {
  data: Buffer;
  /** Last lines for the reply, if making the file gave anything to tell. */
  remarks: string[];
}
