-- Who runs the site, and how to reach them, as its operator's page gives them.
ALTER TABLE site ADD COLUMN operator TEXT;
ALTER TABLE site ADD COLUMN contact TEXT;

CREATE TABLE classes (
    id TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    version BIGINT NOT NULL,
    -- 1 from its deletion until all that is in it has been cleared away.
    closed BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX classes_closed ON classes (id) WHERE closed = 1;

CREATE TABLE teachers (
    class_id TEXT COLLATE "C" NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (class_id, player_id)
);
CREATE INDEX teachers_by_player ON teachers (player_id);

-- The column is replaced as on SQLite, so that both databases' backups list it in one place.
DROP INDEX players_by_shape;
DROP INDEX players_by_age;
ALTER TABLE players RENAME COLUMN membership TO old_membership;
ALTER TABLE players ADD COLUMN membership TEXT NOT NULL DEFAULT 'deleted'
    CHECK (membership IN ('account', 'guest', 'pupil', 'deleted'));
UPDATE players SET membership = old_membership;
ALTER TABLE players DROP COLUMN old_membership;
CREATE INDEX players_by_shape ON players (name_shape) WHERE membership = 'account';
CREATE INDEX players_by_age ON players (COALESCE(signed_up_at, created_at)) WHERE membership = 'account';

ALTER TABLE players ADD COLUMN class_id TEXT COLLATE "C" REFERENCES classes (id);
CREATE INDEX players_by_class ON players (class_id) WHERE class_id IS NOT NULL;

-- Each pupil's place on the teacher's list, and their card.
CREATE TABLE pupils (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    card_hash TEXT COLLATE "C" NOT NULL UNIQUE,
    card_used BIGINT NOT NULL
);

CREATE TABLE work (
    class_id TEXT COLLATE "C" NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    count BIGINT NOT NULL,
    set_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, number)
);

ALTER TABLE tournaments ADD COLUMN venue TEXT NOT NULL DEFAULT 'online';
ALTER TABLE tournaments ADD COLUMN class_id TEXT COLLATE "C" REFERENCES classes (id);
CREATE INDEX tournaments_by_class ON tournaments (class_id, held_at) WHERE class_id IS NOT NULL;
ALTER TABLE tournaments ADD COLUMN times_moved BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN paused BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET paused = 1, phase = 'idle' WHERE phase = 'paused';

-- Standings that are final, and may be on certificates, stay as they were.
ALTER TABLE tournaments ADD COLUMN old_tie_breaks BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET old_tie_breaks = 1 WHERE phase = 'finished';

-- The lines of its standings.
ALTER TABLE tournaments ADD COLUMN players BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET players = (SELECT COUNT(*) FROM (
    SELECT number FROM participants WHERE tournament_id = id AND status IN ('playing', 'absent')
    UNION SELECT soldiers FROM boards WHERE tournament_id = id
    UNION SELECT t3rminators FROM boards WHERE tournament_id = id AND t3rminators IS NOT NULL) AS shown);

-- 1 if the staff removed the player, and not the organiser.
ALTER TABLE participants ADD COLUMN barred BIGINT NOT NULL DEFAULT 0;
UPDATE participants SET barred = 1
WHERE status = 'removed' AND player_id IN (SELECT id FROM players WHERE banned_at IS NOT NULL);

CREATE INDEX players_on_staff ON players (staff) WHERE staff IS NOT NULL;

-- The hash of the link that makes the first operator. It has one row at most, and is in no backup.
CREATE TABLE set_up_link (secret_hash TEXT NOT NULL PRIMARY KEY);
