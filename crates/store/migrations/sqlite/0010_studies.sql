-- A deleted study keeps its row for a while, with no title and no record.
CREATE TABLE studies (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    -- Newest first, with a space between.
    stamps TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    link TEXT UNIQUE,
    removed BIGINT NOT NULL,
    -- The record's length, so that a list need not read the records.
    bytes BIGINT NOT NULL,
    title TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (player_id, key)
);

-- A study as it was when it was reported. One that the staff have removed outlasts its reports.
CREATE TABLE reported_studies (
    id TEXT NOT NULL PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    removed BIGINT NOT NULL,
    expiry BIGINT NOT NULL,
    title TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX reported_studies_by_player ON reported_studies (player_id);

ALTER TABLE reports ADD COLUMN study_id TEXT;

-- Work that is a study names it here. Its `subject` is the id by which the class reads it.
ALTER TABLE work ADD COLUMN author_id BIGINT;
ALTER TABLE work ADD COLUMN study_key TEXT;
CREATE INDEX work_by_author ON work (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX work_by_subject ON work (subject) WHERE author_id IS NOT NULL;
