-- A migration that has been released is never edited. Add the next number instead.

-- Ids that buttons or snapshots refer to are AUTOINCREMENT, so that a deleted one is never given out again.
CREATE TABLE campaigns (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  name     TEXT NOT NULL,              -- the channel that it began in
  secret   TEXT NOT NULL,              -- keys the dice, and never leaves the database
  step     INTEGER NOT NULL DEFAULT 0, -- the snapshot that is the ward now
  bot_id   TEXT,                       -- the application that serves it; NULL in the terminal
  left_at  INTEGER,                    -- when that bot was first seen to have left the server, in Unix ms
  notice   TEXT                        -- news of the board, waiting for a GM
) STRICT;
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);

CREATE TABLE channels (
  guild_id    TEXT NOT NULL,
  channel_id  TEXT NOT NULL,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_campaign ON channels (campaign_id);

-- Snapshots and the journal name people by these ids alone, so deleting one row forgets a user in all of history.
CREATE TABLE people (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  user_id     TEXT NOT NULL,
  UNIQUE (campaign_id, user_id)
) STRICT;

CREATE TABLE gms (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  kind        TEXT NOT NULL CHECK (kind IN ('user', 'role')),
  id          TEXT NOT NULL,
  PRIMARY KEY (campaign_id, kind, id)
) STRICT, WITHOUT ROWID;

-- The whole ward after each action. Undo and redo only move campaigns.step.
CREATE TABLE snapshots (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  step        INTEGER NOT NULL,
  volume      INTEGER NOT NULL, -- the log that goes with it: an import opens a new one
  entry_id    INTEGER NOT NULL, -- the action that led to it
  format      INTEGER NOT NULL,
  ward        BLOB NOT NULL,    -- JSON, deflated with a checksum
  UNIQUE (campaign_id, step)
) STRICT;

CREATE TABLE journal (
  id          INTEGER PRIMARY KEY,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  volume      INTEGER NOT NULL,
  at          INTEGER NOT NULL, -- campaign seconds
  person_id   INTEGER,
  undone      INTEGER NOT NULL DEFAULT 0,
  about       TEXT NOT NULL,    -- character ids, as " 1 4 "
  title       TEXT NOT NULL,
  notes       TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX journal_by_volume ON journal (campaign_id, volume);

-- Requests that wait for a yes.
CREATE TABLE questions (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  command     TEXT NOT NULL,
  asked_at    INTEGER NOT NULL, -- Unix ms
  body        TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX questions_by_campaign ON questions (campaign_id);

CREATE TABLE boards (
  campaign_id INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  channel_id  TEXT NOT NULL,
  message_id  TEXT NOT NULL,
  paused      INTEGER NOT NULL DEFAULT 0 -- Discord refused the last edit
) STRICT;

-- Interactions that changed something, so that one delivered twice counts once.
CREATE TABLE handled (
  id TEXT PRIMARY KEY,
  at INTEGER NOT NULL -- Unix ms
) STRICT, WITHOUT ROWID;

-- What was last registered with Discord.
CREATE TABLE manifests (
  bot_id TEXT PRIMARY KEY,
  digest TEXT NOT NULL
) STRICT, WITHOUT ROWID;
