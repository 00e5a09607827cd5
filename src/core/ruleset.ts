/** The contract of a rule set: all that the shared commands and the scheduler know of one game's medicine. */
import type * as z from 'zod';
import type { AfflictionKind, Spelling } from './afflictions/declaration.ts';
import type { RuleContext } from './context.ts';
import type { HouseRule } from './model/house-rules.ts';
import type { SceneSetting } from './model/scene.ts';
import type { Sheet, Stat } from './model/stats.ts';
import type { Character, Stats, Ward } from './model/ward.ts';
import type { KnownRemedy } from './remedies/stock.ts';
import type { Suggestion } from './suggestion.ts';
import type { Attendance, Treatment } from './treatment/declaration.ts';

/** How a character stands, in a word: the `state` of `--json`. Shared code goes by the flags, and never by the name. */
export interface State {
  name: string;
  /** The state as a reply says it: "lightly wounded". */
  text: string;
  /** Its place in /ward, where 0 comes first. */
  urgency: number;
  /** Someone in this state can treat or hold another. */
  able: boolean;
  /** They lose blood each round, by the rule set's `bleed`. */
  bleeding?: boolean;
  /** They are asleep or unconscious. Their player is told when that ends. */
  asleep?: boolean;
  /** They have all their health. */
  unhurt?: boolean;
  /** The treatment that ends the state, in words that follow "Needs …". */
  needs?: string;
}

/** An injury as it was typed. `kind` is that of an affliction, or one of the vocabulary's `otherInjuries`. */
export interface DescribedInjury {
  kind: string;
  place: string;
  /** The sides of the die that it bleeds by each round. 1 is a steady point. */
  bleeds?: number;
  /** `bleeds` was typed, and is not just the usual rate. */
  rateGiven?: true;
  /** For a spelling that `takesNumbers`: each as it was typed, with any plus sign. */
  numbers?: string[];
}

export interface Hit {
  damage: number;
  injuries: DescribedInjury[];
  /** What dealt the damage, in the words of the rule set's `damageSources`. */
  sources: string[];
  /** The part of the body that was hit, where one was named without an injury. */
  place?: string;
  /** The hit kills outright, whatever its damage. */
  fatal?: boolean;
}

/** Whom buttons are wanted for, and who could act. */
export interface SuggestionScope<RuleState = unknown> {
  patients: Character<RuleState>[];
  healers: Character<RuleState>[];
  /** Only a GM will see the buttons, so they may depend on the numbers of hidden characters. */
  gmOnly?: boolean;
}

/** The words of a game's character sheets and stat blocks, besides the names of the stats that it keeps. */
export interface SheetVocabulary {
  /** Labels of figures and details that play no part here, such as an armour class. */
  otherStats: string[];
  /**
   * Headings of lists, in which a stat counts only if it is a whole item. Every game has "Possessions" and the like.
   */
  listHeadings: string[];
  /** Headings of lists whose items are never the character's stats, even if they have the same name. */
  unusedHeadings: string[];
  /** Names that could as well mean something else. Such a one counts only beside other stats, or as a whole item. */
  looseNames: Record<string, Stat>;
  /** One-letter labels that are no stats when they come in this order, each with a figure, as saving throws do. */
  otherSeries?: string[];
  /** Words that mean nothing between a number and its stat, such as the unit of a supply. */
  fillers: string[];
  /** Real words and phrases that mean nothing here, though they are close to a stat's name or hold a heading's. */
  lookalikes: string[];
  /** The columns of a row of figures that has no labels over it. */
  bareRow?: Stat[];
  /** Labels that only another edition of the game has, and what to tell someone who gives one. */
  otherEdition?: { labels: string[]; advice: string };
}

/** A character from another program's file: a name, and stats as they could be typed. */
export interface ImportedActor {
  name: string;
  stats: string;
}

/** The game's own words, for the parsers. All are in lower case. */
export interface Vocabulary {
  sheet: SheetVocabulary;
  /** Words for injuries that are no kind of affliction, and that the rule set's `applyHit` makes sense of. */
  otherInjuries: { kind: string; spelling: Spelling }[];
  /** Words for what dealt damage, which are repeated in the reply and not kept. */
  damageSources: string[];
}

/** The shared commands to whose /help a rule set can add a sentence. */
export type HelpTopic = 'advance' | 'fight' | 'physician' | 'remedy' | 'rest' | 'spare' | 'wound';

export interface Ruleset<RuleState = unknown> {
  name: string;
  title: string;
  /** The slash command that holds its treatments. */
  command: string;
  /** The seconds in a round of combat. */
  round: number;
  /** The seconds in a turn. */
  turn: number;
  houseRules: HouseRule[];
  /** The printed rules penalise treatment outside a surgery, so cards and forms offer the places. */
  usesPlaces: boolean;
  sceneSettings: SceneSetting[];

  vocabulary: Vocabulary;
  examples: { stats: string; roster: string; fight: string; injuries: string[] };
  help: Partial<Record<HelpTopic, string>>;
  /** Reads a character from the JSON that a virtual tabletop exports. Undefined if it is no such character. */
  readActor?(json: unknown): ImportedActor | undefined;

  /** The stat that is a character's full health. Its label is the unit of damage. */
  health: Stat;
  /** The least health that anyone alive can have. */
  lowestHealth: number;
  stats: Stat[];
  /** The stat that a player spends on /character spare, and what one point of it is called. */
  secondChance: { stat: Stat; name: string };
  /** Refuses stats that the game does not allow together. */
  validateStats(sheet: Sheet): void;

  /** The schema of a character's `ruleState`. */
  stateSchema: z.ZodType<RuleState>;
  newState(): RuleState;
  afflictions: AfflictionKind<RuleState>[];
  /** Most urgent first. */
  treatments: Treatment<RuleState>[];
  attendance: Attendance<RuleState>;
  remedies: KnownRemedy<RuleState>[];
  /** The stats of a hired physician of this skill. */
  physicianStats(skill: number): Stats;

  /** The state of someone alive, where no affliction's stage sets one. */
  stateOf(character: Character<RuleState>): State;
  /** Any further lines for the character's /status. */
  remarks(context: RuleContext<RuleState>, character: Character<RuleState>): string[];
  /** The values of the critical hits on the patient that have yet to be settled, oldest first. */
  waitingCriticals?(patient: Character<RuleState>): number[];
  /** Any buttons that come before those for treatments. */
  urgentSuggestions?(context: RuleContext<RuleState>, scope: SuggestionScope<RuleState>): Suggestion[];
  /** Any buttons that come after those for treatments and daily care. */
  suggestions?(context: RuleContext<RuleState>, scope: SuggestionScope<RuleState>): Suggestion[];
  /** Buttons for the character's skills that are no treatment, on their own /status. */
  skillSuggestions?(context: RuleContext<RuleState>, character: Character<RuleState>): Suggestion[];

  /** Called for each character whom a /fight hits, before any of its hits. */
  beginFight?(patient: Character<RuleState>): void;
  /** Applies a hit's injuries and its damage. */
  applyHit(context: RuleContext<RuleState>, patient: Character<RuleState>, hit: Hit): void;
  suggestionsAfterHit?(context: RuleContext<RuleState>, patient: Character<RuleState>, hit: Hit): Suggestion[];
  /** Applies one round of blood loss. */
  bleed(context: RuleContext<RuleState>, patient: Character<RuleState>): void;
  /** The chance, from 0 to 1, that so many rounds of `bleed` kill the patient. Undefined if it is too much work. */
  chanceOfBleedingOut(ward: Ward<RuleState>, patient: Character<RuleState>, rounds: number): number | undefined;
  /** The health that a day would give the patient as they are now, before any effect on healing. */
  restGain(context: RuleContext<RuleState>, patient: Character<RuleState>): number;
  /** Called at the end of each day that has given health. */
  rested?(patient: Character<RuleState>): void;
  /** Called after health has come back by rest, by /heal or by a remedy. */
  healed?(context: RuleContext<RuleState>, patient: Character<RuleState>, amount: number): void;
  /** Where the game has a remedy do something other than heal by its dice, does that and returns true. */
  replaceRemedy?(context: RuleContext<RuleState>, patient: Character<RuleState>): boolean;
  /** Leaves someone who has just been brought back from death in a condition that they can survive. */
  spare(context: RuleContext<RuleState>, patient: Character<RuleState>, die?: number): void;
  /** Brings `ruleState` into line with the patient's health and afflictions. A second call must change nothing. */
  settle(patient: Character<RuleState>): void;
}
