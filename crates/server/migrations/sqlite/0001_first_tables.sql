-- A released migration never changes: its checksum is kept in every database.
--
-- Columns are BIGINT or TEXT, so that one set of queries can serve other databases too.
-- Times are in milliseconds. A column that ends in `_at` counts from the Unix epoch;
-- `turn_start`, `deadline` and `queued` are in service time.

-- Service time is the wall clock less `outage_ms`, so it stands still while no node serves.
CREATE TABLE service_time (
    id BIGINT NOT NULL PRIMARY KEY CHECK (id = 1),
    heartbeat_at BIGINT NOT NULL,
    outage_ms BIGINT NOT NULL
);
INSERT INTO service_time (id, heartbeat_at, outage_ms) VALUES (1, 0, 0);

CREATE TABLE players (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name without letter case or Unicode form.
    name_key TEXT NOT NULL UNIQUE,
    -- A player need not have a password or a rating.
    password_hash TEXT,
    rating BIGINT,
    wins BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX players_by_rating ON players (rating, id) WHERE rating IS NOT NULL;

CREATE TABLE sign_ins (
    token_hash TEXT NOT NULL PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);

-- A whole game is one row, so a move is one update.
CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    minutes BIGINT NOT NULL,

    -- A side is played by a person or by a level of Zen. A game is rated if both have ratings.
    soldiers_id BIGINT REFERENCES players (id),
    soldiers_zen TEXT,
    soldiers_rating BIGINT,
    soldiers_rating_change BIGINT,
    t3rminators_id BIGINT REFERENCES players (id),
    t3rminators_zen TEXT,
    t3rminators_rating BIGINT,
    t3rminators_rating_change BIGINT,

    -- The clocks are as of `turn_start`.
    soldiers_ms BIGINT NOT NULL,
    t3rminators_ms BIGINT NOT NULL,
    turn_start BIGINT NOT NULL,
    -- When the sweep must step in: to end a person's turn, or to take up Zen's.
    deadline BIGINT,
    winner TEXT,
    reason TEXT,
    -- Whole paths, with a space between.
    moves TEXT NOT NULL,

    CHECK ((soldiers_id IS NULL) <> (soldiers_zen IS NULL)),
    CHECK ((t3rminators_id IS NULL) <> (t3rminators_zen IS NULL)),
    CHECK (soldiers_id <> t3rminators_id),
    CHECK ((deadline IS NULL) <> (reason IS NULL))
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_soldiers ON games (soldiers_id, started_at, id)
    WHERE soldiers_id IS NOT NULL;
CREATE INDEX games_by_t3rminators ON games (t3rminators_id, started_at, id)
    WHERE t3rminators_id IS NOT NULL;

-- The key is the rule: one live game against a 'person', and one against 'zen'.
CREATE TABLE live_games (
    player_id BIGINT NOT NULL REFERENCES players (id),
    against TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games (id),
    PRIMARY KEY (player_id, against)
) WITHOUT ROWID;

CREATE TABLE seeks (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    minutes BIGINT NOT NULL,
    queued BIGINT NOT NULL,
    deadline BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX seeks_in_order ON seeks (minutes, queued);
