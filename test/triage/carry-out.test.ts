import { describe, expect, test } from 'vitest';
import { HOUR, sit } from '../support/sitting.ts';

const GO = '/triage go:true confirm:true';
const stages = (table, name) => table.who(name).injuries.map(({ kind, stage }) => `${kind} ${stage}`);
const attempts = ({ text }) => text.match(/^[✓✗] [^:.]+/gm);

function aftermath(int = 100) {
  const table = sit('wfrp1e', `Kurt W9 T3; Johann W7 T3; Mara W6 T3; Pip W5 T2; Elsa W6 T3 Int${int} Surgery`);
  table.play('/fight hurt:Kurt 2 bleeding, Johann 7 bleeding, Mara 6 broken left leg, Pip 4');
  return table;
}

describe('carrying out a plan', () => {
  test('lives come first, with the least time first, then limbs, then days', () => {
    const table = aftermath();
    expect(attempts(table.play(GO))).toEqual([
      '✓ Elsa stops Johann’s bleeding',
      '✓ Elsa stops Kurt’s bleeding',
      '✓ Elsa heals Johann’s severe wounds',
      '✓ Elsa heals Kurt’s severe wounds',
      '✓ Elsa sets Mara’s left leg',
      '✓ Elsa treats Pip’s heavy wounds',
    ]);
    expect(table.last.text).toMatch(/Elsa attends .* daily/);
    expect(table.last.mood).toBe('success');
  });

  test('it is one action, which one undo takes back, and the log has every roll’s arithmetic', () => {
    const table = aftermath();
    const before = table.ward();
    table.play(GO);
    expect(table.play('/log').text).toContain('Int 100 + 10 limb');
    table.play('/undo');
    expect(table.ward()).toEqual(before);
  });

  test('it tries nothing twice but stopping the bleeding', () => {
    const table = sit('wfrp1e', 'Kurt W99 T3; Mara W6 T3; Pip W5 T2; Elsa W6 T3 Int8 Surgery');
    const tries = attempts(
      table.play('/scene modifier:-7', '/fight hurt:Kurt 1 bleeding, Mara 1 broken leg, Pip 4', GO),
    );
    expect(tries.filter((one) => one.includes('bleeding')).length).toBeGreaterThan(1);
    expect(tries.filter((one) => /Mara|Pip/.test(one))).toEqual([
      '✗ Elsa fails to set Mara’s leg',
      '✗ Elsa fails to treat Pip’s heavy wounds',
    ]);
  });

  test('it does not make the second try that is a GM’s call', () => {
    const table = sit('wfrp1e', 'Pip W1/5 T2; Elsa W6 T3 Int50 Surgery');
    expect(attempts(table.play('/surgery heavy-wounds patient:Pip roll:100', GO))).toBeNull();
  });

  test('with “only”, it stops the bleeding and no more', () => {
    const table = aftermath();
    table.play('/triage go:true only:bleeding');
    expect(['Johann', 'Kurt', 'Mara'].flatMap((name) => stages(table, name))).toEqual([
      'bleeding staunched',
      'bleeding staunched',
      'broken unset',
    ]);
  });

  test('it spends no remedy, and says so', () => {
    const table = aftermath(60);
    table.play('/remedy give who:Elsa what:Cure Severe');
    expect(table.play('/triage').text).toContain('It does not spend Elsa’s remedies.');
    table.play(GO);
    expect(table.who('Elsa').remedies[0].left).toBe(1);
  });

  test('someone whose critical waits has their bleeding stopped, and nothing else', () => {
    const table = sit('wfrp1e', 'Johann W7 T3; Elsa W6 T3 Int100 Surgery');
    table.play('/wound who:Johann damage:1 injury:bleeding', '/wound who:Johann damage:8');
    expect(table.play('/triage').labels).toContainEqual(expect.stringMatching(/^⚠ \d+% Johann dies · Roll/));
    table.play(GO);
    expect(table.who('Johann')).toMatchObject({ state: 'dying', criticals: [2] });
  });

  test('a lesser surgeon operates only where the best cannot begin in time', () => {
    const surgeons = 'Elsa W6 T3 Int100 Surgery; Odo W6 T3 Int99 Surgery';
    const operators = (hours) => {
      const table = sit('wfrp1e', `Kurt W9 T3; Johann W7 T3; ${surgeons}`);
      table.play(`/campaign rule name:surgery-hours value:${hours}`, '/fight hurt:Kurt 1 bleeding, Johann 1 bleeding');
      return table
        .play('/triage')
        .text.match(/\w+(?= heals)/g)
        .sort();
    };
    expect([operators(24), operators(1)]).toEqual([
      ['Elsa', 'Elsa'],
      ['Elsa', 'Odo'],
    ]);
  });

  test('an operation whose deadline is within the round goes before more staunching', () => {
    const table = sit('wfrp1e', 'Kurt W9 T3; Johann W7 T3; Elsa W6 T3 Int100 Surgery; Pip W5 T2 Int1 Heal Wounds');
    table.play('/wound who:Kurt damage:1 injury:bleeding', '/heal who:Kurt cure:bleeding to:staunched');
    table.play('/clock set who:Kurt clock:death time:5 seconds', '/wound who:Johann damage:1 injury:bleeding');
    table.play('/surgery stop-bleeding patient:Johann healer:Pip roll:100', GO);
    expect(['Kurt', 'Johann'].flatMap((name) => stages(table, name))).toEqual([
      'bleeding operated',
      'bleeding operated',
    ]);
  });

  test('it stops short of a deadline that it cannot treat', () => {
    const table = aftermath();
    const card = table.play('/clock add who:Pip label:Venom time:1 hour ends:dead', GO);
    expect(card.text).toMatch(/because Pip dies of Venom in \d+ minutes/);
    expect([table.who('Pip').state, table.now < HOUR]).toEqual(['heavy', true]);
  });

  test('a secret deadline is asked about in private, even with confirm, and the card never mentions a stop', () => {
    const session = aftermath();
    session.play('/clock add who:Pip label:Venom time:1 hour ends:dead hidden:true');
    expect(session.asks(GO)).toMatchObject({
      private: true,
      pings: [],
      text: expect.stringContaining('dies of Venom'),
    });
    expect(session.press('Yes')).toMatchObject({ outcome: 'done', private: false });
    expect(session.last.text).not.toMatch(/Venom|stops short/);
    expect(session.who('Pip').state).toBe('dead');
  });

  test('with nothing to do, it is refused', () => {
    expect(sit('wfrp1e', 'Mara W3/6 T3').refuses('/triage go:true').text).toContain('nothing for triage to do');
  });

  test('a full ward takes several presses, each of which says that there is more', () => {
    const men = Array.from({ length: 199 }, (_, index) => `Man ${index}: W1/9 T3`);
    const table = sit('wfrp1e', `Elsa W6 T3 Int100 Surgery; ${men.join('; ')}`);
    expect(table.play('/triage').text).toContain('And so on');
    expect(table.play(GO).text).toContain('There is more to do');
  });

  test('a ward of over 1,000 injuries is refused by that limit, and one of 1,000 is planned', () => {
    const names = Array.from({ length: 100 }, (_, index) => `Man${index}x`);
    const table = sit('wfrp1e', `Elsa W6 T3 Int50 Surgery; ${names.map((name) => `${name} W9 T3`).join('; ')}`);
    for (let fights = 0; fights < 10; fights++)
      table.play(`/fight hurt:${names.map((name) => `${name} 0 broken leg`)}`);
    expect(table.play('/triage').text).toContain('1. Elsa sets');
    table.play('/wound who:Man0x damage:0 injury:broken arm');
    expect(table.last.labels).not.toContain('Triage: plan it all');
    for (const line of ['/triage', GO])
      expect(table.refuses(line).text).toContain('1000 injuries and ailments at most, and this ward has 1001');
  });
});

describe('the question', () => {
  test('it is asked once, with each chance of living', () => {
    const table = aftermath(50);
    expect(table.asks('/triage go:true').text).toMatch(/Kurt: \d+% to live.*Johann: \d+% to live/s);
    expect(table.press('Yes').outcome).toBe('done');
  });

  test('it is not asked where no step could kill', () => {
    expect(
      sit('wfrp1e', 'Mara W6 T3; Elsa W6 T3 Int50 Surgery').play('/fight hurt:Mara 1 broken leg', '/triage go:true')
        .changed,
    ).toBe(true);
  });

  test.each(['GM: carry out', 'GM: only stop'])('“%s” under a plan is the yes, until the odds change', (label) => {
    const table = aftermath(50);
    const on = table.play('/triage');
    table.play('/scene place:field');
    expect(table.press(label, { on }).outcome).toBe('confirm');
    table.play('/undo');
    expect(table.press(label, { on }).outcome).toBe('done');
  });

  test('it is asked while someone who is left out bleeds', () => {
    const table = sit('wfrp1e', 'Mara W3/6 T3; Ogre W17 T5; Elsa W6 T3 Int50 Surgery');
    table.play('/character edit who:Ogre hidden:true', '/wound who:Ogre damage:1 injury:bleeding');
    expect(table.asks('/triage go:true').text).toContain('Ogre, who may bleed to death');
  });
});

test('the plan says how long each operation could wait for a better healer or place', () => {
  expect(aftermath(50).play('/scene place:field', '/triage').text).toContain(
    'Could wait for a better healer or place: Johann for 1 day, Kurt for 1 day, Mara for 7 days.',
  );
});

test('a player’s plan is private', () => {
  expect(['/triage', '@ann /triage'].map((line) => aftermath().play(line).private)).toEqual([false, true]);
});

describe('in AD&D', () => {
  const PARTY = 'Hrolf hp30 Str10; Berra hp27 Str16; Ysolde hp24 Str14; Pip hp8 Str9';
  const ODO = 'Odo hp18 Str10 Healing60 Chirurgery150 advanced kit bandages10 anaesthetic1';

  test('it binds, operates with the dose and then with holders, and sets a bone once that is allowed', () => {
    const table = sit('adnd', `${PARTY}; ${ODO}`);
    table.play('/fight hurt:Hrolf 16, Pip 10, Ysolde 9 broken left arm');
    expect(table.play('/triage').text).toMatch(/on Pip: 100%, \+6 hp, uses bandage, dose.*on Hrolf: 100%, held/s);
    expect(attempts(table.play('/triage go:true'))).toEqual([
      '✓ Odo binds Pip’s wounds',
      ...['Pip', 'Hrolf', 'Ysolde'].map((name) => `✓ Odo operates on ${name}`),
      '✓ Odo sets Ysolde’s left arm',
    ]);
  });

  test('a wandering monster stops it', () => {
    const table = sit('adnd', `${PARTY}; ${ODO}`);
    const card = table.play('/scene monsters:100', '/fight hurt:Hrolf 9, Berra 9', '/triage go:true');
    expect(attempts(card)).toHaveLength(1);
    expect(card).toMatchObject({ mood: 'danger', text: expect.stringMatching(/monster comes!\nTriage stops here/) });
  });
});

test('a plan says why a treatment is left out, where somebody has the skill for it', () => {
  const table = sit('adnd', 'Berra hp20; Ysolde hp20; Odo hp18 Healing60 Chirurgery72');
  const { title, text } = table.play('/fight hurt:Berra 0 critical chest, Ysolde 0 broken arm', '/triage');
  expect(title).toBe('Triage: nothing can be done now');
  expect(text).toMatch(/Odo .* a kit/);
  expect(text).toMatch(/Odo .* an advanced kit/);
});

test('the card says for whom the test of daily care failed', () => {
  const table = sit('wfrp1e', 'Mara W6 T3; Elsa W6 T3 Int1 Surgery');
  table.play('/wound who:Mara damage:0 injury:broken leg', '/heal who:Mara cure:leg to:strapped');
  expect(table.play(GO).text).toContain('Elsa attends Mara daily, but fails the test for Mara.');
});

test('in a full ward, a second surgeon begins at once on those whom the best cannot reach in time', () => {
  const names = (count, stem) => Array.from({ length: count }, (_, index) => `${stem}${index}x`);
  const [hurt, idle] = [names(24, 'Hurt'), names(170, 'Idle')];
  const others = [...hurt, ...idle].map((name) => `${name} W9 T3`).join('; ');
  const table = sit('wfrp1e', `Elsa W6 T3 Int110 Surgery; Odo W6 T3 Int109 Surgery; ${others}`);
  for (const who of hurt)
    table.play(`/wound who:${who} damage:3 injury:bleeding`, `/heal who:${who} cure:bleeding to:staunched`);
  expect(table.play('/triage').text.match(/100% to live/g)).toHaveLength(24);
  while (table.play(GO).text.includes('There is more to do'));
  table.play('/advance time:1 day');
  expect(table.ward().characters.filter(({ diedAt }) => diedAt !== null)).toEqual([]);
});
