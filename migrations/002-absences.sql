-- Servers of which Discord has said that the bot is gone. Any use of the bot in a server deletes its row.
CREATE TABLE absences (
  guild_id   TEXT NOT NULL,
  bot_id     TEXT NOT NULL,
  first_seen INTEGER NOT NULL, -- Unix ms, by Discord's clock
  last_seen  INTEGER NOT NULL, -- the same
  days_seen  INTEGER NOT NULL, -- on how many separate days Discord has said so
  PRIMARY KEY (guild_id, bot_id)
) STRICT, WITHOUT ROWID;

-- left_at went by the host's clock, and Discord had not confirmed it, so every count starts afresh.
ALTER TABLE campaigns DROP COLUMN left_at;

-- The commands are registered at every start, so there is nothing to remember.
DROP TABLE manifests;

-- Users who asked to be forgotten, so that importing an older export does not bring them back.
CREATE TABLE forgotten (
  digest BLOB PRIMARY KEY -- SHA-256 of the server's id and the user's
) STRICT, WITHOUT ROWID;
