-- A released migration never changes: its checksum is kept in every database.
--
-- Columns are BIGINT or TEXT, so that one set of queries serves PostgreSQL too.
-- Times are in milliseconds. A column that ends in `_at` counts from the Unix epoch;
-- every other is in service time.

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
    membership TEXT NOT NULL CHECK (membership IN ('account', 'guest', 'deleted')),
    -- Only an account has these three.
    password_hash TEXT,
    recovery_hash TEXT,
    rating BIGINT,
    wins BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    -- Set for as long as the row is to be cleared away in time: a guest's, or a deleted player's.
    seen_at BIGINT,
    banned_at BIGINT
) WITHOUT ROWID;
CREATE INDEX players_by_rating ON players (rating, id) WHERE rating IS NOT NULL;
CREATE INDEX players_by_seen ON players (seen_at) WHERE seen_at IS NOT NULL;

CREATE TABLE sign_ins (
    token_hash TEXT NOT NULL PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);

-- When each allowance for wrong passwords is whole again.
CREATE TABLE guesses (
    source TEXT NOT NULL PRIMARY KEY,
    whole_at BIGINT NOT NULL
) WITHOUT ROWID;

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
    -- After the end: the side that offers a rematch, or the game that came of the offer.
    rematch_by TEXT,
    rematch_until BIGINT,
    rematch_id TEXT,
    -- Whole paths, with a space between.
    moves TEXT NOT NULL,

    CHECK ((soldiers_id IS NULL) <> (soldiers_zen IS NULL)),
    CHECK ((t3rminators_id IS NULL) <> (t3rminators_zen IS NULL)),
    CHECK (soldiers_id <> t3rminators_id),
    CHECK ((deadline IS NULL) <> (reason IS NULL))
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_in_play ON games (started_at, id) WHERE reason IS NULL;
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
CREATE INDEX live_games_by_game ON live_games (game_id);

CREATE TABLE seeks (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    minutes BIGINT NOT NULL,
    queued BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    -- 1 if pairing is to call off the player's game against Zen.
    leave_zen BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX seeks_in_order ON seeks (minutes, queued);

-- Players who have abandoned games against people since they last played one through.
CREATE TABLE abandoners (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    in_a_row BIGINT NOT NULL,
    latest BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE invitations (
    id TEXT NOT NULL PRIMARY KEY,
    host_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    minutes BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    host_ready_until BIGINT NOT NULL DEFAULT 0,
    friend_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    friend_ready_until BIGINT NOT NULL DEFAULT 0,
    game_id TEXT
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_open_invitation ON invitations (host_id) WHERE game_id IS NULL;
CREATE INDEX invitations_by_host ON invitations (host_id);
CREATE INDEX invitations_by_friend ON invitations (friend_id) WHERE friend_id IS NOT NULL;
CREATE INDEX invitations_by_expiry ON invitations (expires_at);

-- The players who changed lately, for the server, which the operator's commands cannot tell.
-- It is in no backup.
CREATE TABLE player_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id BIGINT NOT NULL,
    written_at BIGINT NOT NULL
);
CREATE TRIGGER news_of_names AFTER UPDATE OF name ON players BEGIN
    INSERT INTO player_news (player_id, written_at) SELECT NEW.id, heartbeat_at FROM service_time;
END;
CREATE TRIGGER news_of_sign_ins AFTER DELETE ON sign_ins BEGIN
    INSERT INTO player_news (player_id, written_at)
    SELECT OLD.player_id, heartbeat_at FROM service_time;
END;
