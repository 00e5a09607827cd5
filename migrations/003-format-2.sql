-- Format 2 renames two keys in stored messages. Inside a JSON string every quotation mark is escaped, so these patterns
-- match keys and never a user's text. Wards are upgraded as they are read, by src/store/upgrades.ts.
UPDATE journal SET notes = replace(notes, '"veiled":', '"redacted":') WHERE instr(notes, '"veiled":');
UPDATE questions SET body = replace(replace(body, '"veiled":', '"redacted":'), '"saying":', '"message":');

-- Which of a campaign's logs a row goes with. An import starts a new one.
ALTER TABLE journal RENAME COLUMN volume TO log_number;
ALTER TABLE snapshots RENAME COLUMN volume TO log_number;
DROP INDEX journal_by_volume;
CREATE INDEX journal_by_log ON journal (campaign_id, log_number);

-- An entry that only GMs may read, such as an exposure to a disease.
ALTER TABLE journal ADD COLUMN secret INTEGER NOT NULL DEFAULT 0;
