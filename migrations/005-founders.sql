-- SHA-256 of the server's id and the id of the user who started the campaign. It keeps the campaign counted toward that
-- user's limit once they are no longer its GM. NULL for an older campaign, until one of its GMs uses /forget-me.
ALTER TABLE campaigns ADD COLUMN founder_digest BLOB;
