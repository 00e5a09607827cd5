/** Random moves at a table of either rule set: typed lines and pressed buttons, from a GM, a player or a stranger. */
import * as fc from 'fast-check';

const { constantFrom: oneOf, integer } = fc;

/** A template whose holes are arbitraries. */
const line = (parts, ...holes) => fc.tuple(...holes).map((values) => String.raw(parts, ...values));
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const sometimes = (...texts) => weighted([2, fc.constant('')], [1, oneOf(...texts)]);

const who = oneOf('Mara', 'Mara', 'Mara', 'Pip', 'Pip', 'Gunther', 'Odo', 'Elsa');
const healer = sometimes('healer:Odo', 'healer:Elsa', 'healer:Pip', 'healer:Schulz');
const dice = sometimes('roll:1', 'roll:1', 'roll:100', 'modifier:30', 'modifier:-200');
const confirm = oneOf('', 'confirm:true');
const time = oneOf('1 round', '5 rounds', '1 turn', '59 min', '5 hours', '1 day', '3 days', '1d10 days', '2 weeks');
const landmark = oneOf('morning', 'next', 'fit', 'safe');

const WFRP = {
  roster: [
    'Mara W8 M4 WS40 S2 T3 Fel35 Fate3',
    'Pip W4 T2 Int30 Heal Wounds Cure Disease Fate1',
    'Gunther W12 T4',
    'Odo W7 T3 Int65 Surgery',
    'Elsa W6 T3 Int80 Surgery Heal Wounds Cure Disease',
  ],
  lastSteps: [
    ['/expose who:Gunther to:black-plague roll:100 dice:2', '/advance time:2 days confirm:true'],
    [
      '/expose who:Pip to:red-pox roll:100',
      '/clock add who:Gunther label:Ague time:2 weeks hidden:true',
      '/remedy give who:Elsa what:Cure Light Injury count:2 daily:true',
    ],
    [
      '/physician hire name:Schulz fee:2 GC',
      '/wound who:Gunther damage:5',
      '/surgery care patient:Gunther healer:Schulz',
    ],
    [
      '/wound who:Gunther damage:1 injury:severed hand, broken leg',
      '/heal who:Gunther cure:severed hand to:operated',
      '/heal who:Gunther cure:broken leg to:permanent',
    ],
  ],
  damage: integer({ min: 0, max: 9 }),
  injury: weighted(
    [
      6,
      oneOf('broken arm', 'dislocated leg', 'bleeding', 'bleeding d4', 'severed hand', 'broken leg bleeding', 'dead'),
    ],
    [1, oneOf('broken ribs', 'concussion', 'lost eye', 'infected', 'bite', 'critical +2 head')],
    [2, line`critical ${oneOf('left arm', 'head', 'body', 'right leg')} ${integer({ min: 4, max: 13 })}`],
  ),
  stage: oneOf('staunched', 'operated', 'strapped', 'permanent', 'mending'),
  effect: oneOf('T-2, Int-10', 'all halved'),
  remedy: oneOf('Cure Light Injury', 'Cure Severe Wound'),
  newcomer: oneOf('W5 T3 Int50 Surgery', 'W1/9 T2', 'W0/3 T4 NPC'),
  stats: oneOf('W2', 'W15', 'T1', 'T6', 'Int40 Surgery', 'Fate2'),
  rule: oneOf(
    ...['bleed-out value:3', 'surgery-hours value:1', 'rest-rate value:0', 'rest-rate value:2', 'week value:8'],
    ...['care-pass value:7', 'care-fail value:1', 'care-pass value:1.33', 'operation-wounds value:one'],
  ),
  own: fc.oneof(
    line`/surgery ${oneOf('heavy-wounds', 'light-wounds', 'stop-bleeding')} patient:${who} ${healer} ${dice} ${confirm}`,
    line`/surgery ${oneOf('severe-wounds', 'set-limb', 'amputation')} patient:${who} ${healer} ${dice} ${confirm}`,
    line`/surgery care patient:${fc.oneof(who, fc.constant('everyone'))} ${healer} ${confirm}`,
    line`/surgery ${oneOf('care', 'end-care')} patient:${who}`,
    line`/surgery care patient:${fc.oneof(who, fc.constant('everyone'))} healer:Pip`,
    line`/surgery ${oneOf('aid', 'cure-disease')} patient:${who} ${healer} ${dice} ${confirm}`,
    line`/critical who:${who} ${oneOf('', 'value:1', 'value:2 chart:sudden-death', 'chart:none')}`,
    line`/expose who:${who} to:${oneOf('infection', 'red-pox', 'black-plague')} ${oneOf('', 'roll:100')}`,
  ),
};

const operation = sometimes('holders:Gunther, Pip', 'holders:Elsa', 'anaesthetic:true', 'anaesthetic:false');

const ADND = {
  roster: [
    'Mara hp30 Str8 Con16 Fate3 Level3 Enemy Reading 50',
    'Pip hp8 Str9 Fate1 Kobold Feign Sleep 45 Foraging55 Survival',
    'Gunther hp45 Str18 Acting60 Foraging40',
    'Odo hp18 Str10 Healing60 Chirurgery75 basic kit bandages3 anaesthetic1',
    'Elsa hp14 Str12 Healing70 Herbalism Chirurgery85 advanced kit bandages6 silk25',
  ],
  lastSteps: [
    ['/remedy give who:Elsa what:Cure Light Wounds count:2 daily:true', '/wound who:Gunther damage:20'],
    [
      '/physician hire name:Schulz skill:85 fee:2 gp',
      '/wound who:Gunther damage:1 injury:critical chest',
      '/chirurgery care patient:Gunther healer:Schulz',
    ],
    [
      '/wound who:Gunther damage:0 injury:broken wrist',
      '/heal who:Gunther cure:wrist to:strapped',
      '/clock set who:Gunther clock:wrist time:1 round',
    ],
  ],
  damage: integer({ min: 0, max: 22 }),
  injury: oneOf('broken arm', 'broken leg', 'critical chest', 'burn', 'dead'),
  stage: fc.constant('strapped'),
  effect: oneOf('Str-4, Healing-20', 'all halved'),
  remedy: oneOf('Cure Light Wounds', 'Potion of Healing'),
  newcomer: oneOf('hp9 Str17', 'hp4/20 Str5', 'hp0/6 NPC'),
  stats: oneOf('hp3', 'hp50', 'Str3', 'Str25', 'Healing50 Chirurgery40', 'bandages0', 'Fate2'),
  rule: oneOf(
    'death-at value:0',
    'death-at value:-3',
    'death-at value:-30',
    'bone-days value:2',
    'third-of value:melee',
    'week value:8',
  ),
  own: fc.oneof(
    line`/chirurgery operate patient:${who} ${healer} ${operation} ${sometimes('turns:1', 'silk:false')} ${dice} ${confirm}`,
    line`/chirurgery ${oneOf('set-bone', 'critical')} patient:${who} ${healer} ${dice} ${confirm}`,
    line`/chirurgery ${oneOf('care', 'care', 'end-care')} patient:${who} ${healer}`,
    line`/scene monsters:${oneOf(0, 40, 40)}`,
    line`/chirurgery bind patient:${who} ${healer} ${confirm}`,
    line`/chirurgery buy who:${who} item:${oneOf('basic-kit', 'advanced-kit', 'bandages', 'silk', 'anaesthetic')}`,
    line`/skill ${oneOf('read-enemy', 'feign-sleep', 'detect-sleep')} who:${who}`,
    line`/skill forage who:${oneOf('Pip', 'Gunther')} ${sometimes('for:food', 'for:herb', 'for:silk')} ${sometimes('present:true', 'present:false')}`,
  ),
};

export const GAMES = { wfrp1e: WFRP, adnd: ADND };

const harmOf = ({ damage, injury }) =>
  fc.oneof(
    line`/wound who:${who} damage:${damage}`,
    line`/wound who:${who} damage:${damage} injury:${injury}`,
    line`/fight hurt:${who} ${damage} ${injury}, ${who} ${damage}`,
  );

function ailmentOf(game) {
  const secrecy = oneOf('', '', 'hidden:true', 'onset:5 hours', 'onset:1d4 days hidden:true');
  const course = weighted([4, time], [1, line`${time} ends:dead`], [1, oneOf('until cured', 'permanent')]);
  const effect = fc.oneof(
    fc.constant(''),
    line`effect:${fc.oneof(game.effect, oneOf('helpless', 'no healing', 'half healing'))}`,
  );
  return line`/clock add who:${who} label:${oneOf('Trots type:disease', 'Ague', 'Venom type:poison')} time:${course} ${effect} ${secrecy}`;
}

const helpOf = ({ remedy }) =>
  fc.oneof(
    line`/remedy give who:${who} what:${remedy} count:${oneOf(0, 1, 2, 3)} ${oneOf('', 'daily:true')}`,
    line`/remedy use patient:${who} what:${remedy} ${confirm}`,
    oneOf(
      '/physician hire name:Schulz fee:2 GC',
      '/physician hire name:Schulz skill:85 fee:9 GC',
      '/physician dismiss',
    ),
  );

function linesOf(game) {
  const { damage, stage, newcomer, stats, rule, own } = game;
  const upkeep = fc.oneof(
    line`/heal who:${who} ${weighted([3, line`amount:${damage}`], [1, oneOf('amount:1d6+1', 'health:2')])}`,
    line`/heal <injury> ${fc.oneof(fc.constant(''), line`to:${stage}`)}`,
    line`/rest who:${fc.oneof(who, fc.constant('everyone'))} mode:${oneOf('resting', 'bed', 'active')}`,
    line`/scene ${oneOf('place:surgery', 'place:field', 'place:desperate', 'modifier:15')}`,
    ailmentOf(game),
    line`/clock set <clock> time:${time}`,
    fc.constant('/character spare <dead>'),
    line`/triage ${oneOf('', 'go:true', 'go:true confirm:true', 'go:true only:bleeding')}`,
    line`/character edit who:${who} ${fc.oneof(line`stats:${stats}`, oneOf('hidden:true', 'hidden:false', 'away:true', 'away:false'))}`,
    line`/campaign rule name:${fc.oneof(rule, fc.constant('trust-players value:on'))}`,
  );
  const rare = fc.oneof(
    oneOf('/undo', '/undo', '/redo', '/status', '/log', '/campaign date calendar:imperial'),
    line`/character remove who:${who}`,
    line`/character add name:${oneOf('Mara', 'Newt')} stats:${newcomer}`,
    oneOf('/clock remove <clock>', '/character spare <spared>', '/heal who:everyone amount:d4'),
  );
  return weighted(
    [3, harmOf(game)],
    [4, own],
    [2, line`/advance time:${fc.oneof(time, landmark)} ${confirm}`],
    [4, upkeep],
    [2, helpOf(game)],
    [1, rare],
  );
}

/**
 * A move types its `line`, or presses a `button`: of the ward as it stands, or of the answer `back` answers ago, which
 * may be stale. With no button to press, somebody gets hurt. `aim` picks what a line’s <injury>, <clock>, <spared> or
 * <dead> stands for. With `yes`, a GM agrees to any question that the move raises.
 */
export function movesOf(rules, most) {
  const game = GAMES[rules];
  const speaker = weighted([8, fc.constant('gm')], [2, oneOf('ann', 'bob', 'stranger')]);
  const common = { speaker, yes: oneOf(true, true, true, false), line: harmOf(game) };
  const move = weighted(
    [5, fc.record({ ...common, line: linesOf(game), aim: fc.nat(20) })],
    [4, fc.record({ ...common, button: oneOf(0, 0, 0, 1, 1, 2, 3) })],
    [1, fc.record({ ...common, button: fc.nat(9), back: fc.nat(3) })],
  );
  return fc.array(move, { minLength: 1, maxLength: most, size: 'max' });
}
