/** What a command that changes the ward reports. The details are in its context's notes. */
import type { Suggestion } from './suggestion.ts';

export interface ActionResult {
  title: string;
  suggestions?: Suggestion[];
  /** The command's purpose was to let time pass, so the card gives each note with its date. */
  digest?: boolean;
  /** How its test went, if it was one. */
  passed?: boolean;
  /** The card shows everyone who is not fit, and not only those whom its notes are about. */
  showsAllPatients?: boolean;
  /** The card shows the scene, with the buttons that change it. */
  showsScene?: boolean;
  /** The whole action is for GMs alone: its reply is private, and players' log leaves it out. */
  secret?: boolean | undefined;
  /** The typed options would reveal a secret, so the reply is private and the card is posted by itself. */
  hasSecretOptions?: boolean;
}
