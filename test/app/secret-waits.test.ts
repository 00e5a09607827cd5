/** What the channel sees when a secret deadline falls within a wait, and when a command names someone hidden. */
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, sit } from '../support/sitting.ts';

const POISON = '/clock add who:Pip label:Nightshade time:1 hour ends:dead hidden:true';

describe('a player’s wait past a secret deadline', () => {
  const TREAT = '@ann /surgery light-wounds patient:Otto';

  function createBusySession(...commands) {
    const session = sit('wfrp1e', 'Mara W6 T3; Otto W3/6 T3; Pip W5 T2; Elsa W6 T3 Int100 Surgery');
    session.play('@ann /character claim who:Elsa', '/wound who:Mara damage:1 injury:broken arm');
    session.play('/surgery set-limb patient:Mara roll:1', ...commands);
    return session;
  }

  test.each([TREAT, `${TREAT} confirm:true`])('%s is held in private, and a GM reads why in /status', (command) => {
    const session = createBusySession(POISON);
    const reply = session.asks(command);
    expect([reply.private, reply.pings, reply.labels]).toEqual([true, undefined, ['No']]);
    expect(reply.text).not.toMatch(/Nightshade|Pip/);
    expect(session.play('@bob /status who:Pip').text).not.toContain('asks you');
    expect(session.play('/status').text).toMatch(/@ann asks you.*Pip dies of Nightshade in 1 hour/s);
    expect(session.press('Yes')).toMatchObject({ outcome: 'done', private: false });
    expect(session.now).toBe(2 * HOUR);
  });

  test('a GM’s no is private', () => {
    const session = createBusySession(POISON);
    session.asks(TREAT);
    session.play('/status');
    expect(session.press('No')).toMatchObject({ title: 'Nothing was done', private: true });
  });

  test('the GMs’ notice of it is withdrawn once it is answered', () => {
    const session = createBusySession(POISON);
    const { campaign } = session.play('/status');
    expect(campaign).toBeUndefined();
    const question = session.asks(TREAT);
    expect(session.play('/status').campaign).toBeDefined();
    session.press('No', { as: 'ann', on: question });
    expect(session.play('/status').campaign).toBeUndefined();
  });

  test('a public question is the same as without the secret, and its yes leads to the secret one', () => {
    const PUBLIC_DEADLINE = '/clock add who:Mara label:Fever time:90 min ends:dead';
    const session = createBusySession(POISON, PUBLIC_DEADLINE);
    const { text, labels, pings } = createBusySession(PUBLIC_DEADLINE).asks(TREAT);
    expect(session.asks(TREAT)).toMatchObject({ text, labels, pings, private: false });
    expect(session.press('Yes')).toMatchObject({ private: true, text: expect.stringContaining('Nightshade') });
  });
});

describe('/advance', () => {
  const createSession = () => sit('wfrp1e', 'Mara W6 T3; Pip W5 T2');

  test.each([
    ['/expose who:Pip to:black-plague roll:100 dice:5', 5 * DAY],
    ['/clock add who:Pip label:Rot onset:2 days time:9 days ends:dead', 2 * DAY],
  ])('safe stops when %s shows, with a public card', (command, expectedTime) => {
    const session = createSession();
    expect(session.play(command, '/advance time:safe').private).toBe(false);
    expect([session.now, session.who('Pip').ailments[0].stage]).toEqual([expectedTime, 'active']);
  });

  test('safe does not stop for an ailment that cannot kill, nor after an earlier deadline', () => {
    const session = createSession();
    session.play('/expose who:Mara to:red-pox roll:100', '/expose who:Pip to:black-plague roll:100 dice:9');
    session.play('/wound who:Mara damage:1 injury:broken arm', '/advance time:safe');
    expect(session.now).toBe(7 * DAY - 10);
  });

  test.each([
    ['safe', [POISON]],
    ['next', ['/character edit who:Pip hidden:true', '/expose who:Pip to:red-pox roll:100']],
  ])('%s is answered in private, and left out of players’ log, where a secret stops it unseen', (time, commands) => {
    const session = createSession();
    const reply = session.play(...commands, `/advance time:${time}`);
    expect([reply.private, reply.postCard]).toEqual([true, undefined]);
    expect(reply.text).toContain('A secret decided');
    expect(session.play('@ann /log').text).not.toMatch(/pass/);
  });

  test('public events before such a stop get their card and log entry, without the typed options', () => {
    const session = createSession();
    session.play('/expose who:Mara to:red-pox roll:100');
    const reply = session.play(
      '/clock add who:Pip label:Curse time:5 days ends:dead hidden:true',
      '/advance time:safe',
    );
    expect([reply.private, reply.postCard]).toEqual([true, true]);
    expect(reply.text).not.toMatch(/secret|Curse/);
    expect(session.play('@ann /log').text).toContain('Red Pox');
  });

  test('a GM’s /log lists a secret action with no further press', () => {
    const session = createSession();
    expect(session.play(POISON, '/log').text).toMatch(/\(Secret\) A clock starts for Pip.*Nightshade/s);
    expect(session.play('@ann /log').text).not.toMatch(/clock|Nightshade/);
  });
});

describe('someone hidden', () => {
  test.each(['Ogre 14/17, Mara 2', 'Mara 2, ogre down to 14'])(
    '/fight hurt:%s is private, with its card posted',
    (hurt) => {
      const session = sit('wfrp1e', 'Mara W6 T3');
      session.play('/character add name:Ogre stats:W14/17 T5 hidden:true');
      expect(session.play(`/fight hurt:${hurt}`)).toMatchObject({ private: true, postCard: true });
      expect(session.play('/fight hurt:Mara 2').private).toBe(false);
    },
  );

  function createGoblinSession() {
    const session = sit('adnd', 'Mara hp9');
    const stats = 'hp7 Level2 Feign Sleep 45 Enemy Reading 45 Foraging45';
    session.play(`/character add name:Goblin stats:${stats} hidden:true player:@ann`);
    return session;
  }

  test.each(['feign-sleep', 'detect-sleep', 'read-enemy', 'forage'])('/skill %s shows the channel nothing', (skill) => {
    const session = createGoblinSession();
    const getPublicView = () =>
      ['/ward', '@bob /log'].map((command) => [session.play(command).text, session.last.labels]);
    const expectedView = getPublicView();
    const reply = session.play(`/skill ${skill} who:Goblin roll:1`);
    expect([reply.private, reply.postCard]).toEqual([true, undefined]);
    expect(getPublicView()).toEqual(expectedView);
  });

  test('their searches move no clock, and do not lengthen an /advance', () => {
    const session = createGoblinSession();
    session.play('/skill forage who:Goblin', '/skill forage who:Goblin', '/advance time:1 hour');
    expect(session.now).toBe(HOUR);
  });

  test('their player gets no hidden number, and asks about a second test in private', () => {
    const session = createGoblinSession();
    session.play('/clock add who:Mara label:Nightshade time:9 hidden:true');
    expect(session.play('@ann /skill read-enemy who:Goblin').text).not.toMatch(/45|Nightshade/);
    expect(session.asks('@ann /skill read-enemy who:Goblin').private).toBe(true);
  });
});
