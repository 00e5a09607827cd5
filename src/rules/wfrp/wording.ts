/** WFRP's own words, for the parsers, the examples and /help. */
import type { Ruleset, Vocabulary } from '../../core/ruleset.ts';
import { sheet } from './sheet.ts';

/** The words for injuries that are no affliction of their own. hits.ts says what each does. */
export const TYPED = { critical: 'critical', concussion: 'concussion', infected: 'infected', nosebleed: 'nosebleed' };

export const BITES = ['bite', 'bites', 'bitten'];

export const WORDS_FOR_LOSING = [
  ...['lost', 'loses', 'loss of', 'missing', 'gouged out', 'put out', 'knocked out'],
  ...['cut', 'chopped', 'hacked', 'sliced', 'lopped', 'torn', 'ripped', 'bitten', 'blown'].map((verb) => `${verb} off`),
];

export const vocabulary: Vocabulary = {
  sheet,
  otherInjuries: [
    { kind: TYPED.critical, spelling: { aliases: ['crit', 'critical hit'], takesNumbers: true } },
    { kind: TYPED.concussion, spelling: { aliases: ['concussed'] } },
    { kind: TYPED.infected, spelling: { aliases: ['infection'] } },
    { kind: TYPED.nosebleed, spelling: { aliases: ['nose bleed', 'bloody nose'] } },
  ],
  damageSources: BITES,
};

export const examples: Ruleset['examples'] = {
  stats: 'W7 T3 Int45 Surgery Fate2',
  roster: 'Gunther W9 T4 Fate2; Mara W6 T3; Elsa W6 T3 Int55 Surgery',
  fight: 'Gunther 8, Mara 6 broken left leg',
  injuries: [
    'broken left leg',
    'dislocated shoulder',
    'bleeding',
    'bleeding d4',
    'bleeding d6',
    'severed right hand',
    'broken ribs',
    'critical left arm 9',
    'bite',
  ],
};

export const help: Ruleset['help'] = {
  advance: 'In WFRP, a bleeder rolls their loss and then any Sudden Death.',
  physician: 'In WFRP, “skill” is their Int, and they have Surgery, Heal Wounds and Cure Disease.',
  remedy: 'WFRP knows Cure Light Injury (D6, and not below 2 W) and Cure Severe Wound (D10).',
  spare: 'In WFRP it costs a Fate Point, and by our ruling every mortal wound counts as operated on with success.',
  wound:
    'In WFRP, damage past 0 W is a critical hit. An injury that a GM names is its result, and otherwise it waits for /critical. A player names neither its result nor its location. “bleeding” is a critical’s terminal bleeding.',
};
