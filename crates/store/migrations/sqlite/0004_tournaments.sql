CREATE TABLE tournaments (
    id TEXT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- The weekly tournament has no organiser.
    organiser_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    system TEXT NOT NULL,
    minutes BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    planned_rounds BIGINT,
    rounds_started BIGINT NOT NULL,
    -- The break after which a round starts by itself.
    break_ms BIGINT,
    -- The weekly tournament's day, time and zone, and how near it is.
    weekly TEXT,
    weekly_stage TEXT,
    listed BIGINT NOT NULL,
    code BIGINT UNIQUE,
    held_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    phase TEXT NOT NULL,
    -- When the sweep must step in: to start a round, or for an alarm.
    next_round BIGINT,
    alarm_at BIGINT
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, held_at)
    WHERE organiser_id IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (held_at) WHERE listed = 1;
CREATE INDEX tournaments_weekly ON tournaments (held_at)
    WHERE weekly IS NOT NULL AND phase <> 'finished';
CREATE INDEX tournaments_by_next_round ON tournaments (next_round) WHERE next_round IS NOT NULL;
CREATE INDEX tournaments_by_alarm ON tournaments (alarm_at) WHERE alarm_at IS NOT NULL;

CREATE TABLE participants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    player_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    alias TEXT,
    status TEXT NOT NULL,
    slot BIGINT,
    roll_call BIGINT NOT NULL,
    pass_hash TEXT,
    pass_expires_at BIGINT,
    -- Null until the tournament is over. Then it is the place on the podium, or 0 for none.
    podium BIGINT,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX participants_by_player ON participants (player_id, podium);
CREATE INDEX participants_by_pass ON participants (pass_hash) WHERE pass_hash IS NOT NULL;

-- Rounds and boards count from 1, and the sides are participants' numbers. Board 0 is the bye.
CREATE TABLE boards (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    soldiers BIGINT NOT NULL,
    t3rminators BIGINT,
    game_id TEXT,
    played TEXT,
    correction TEXT,
    awaits_roll_call BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, round, board)
) WITHOUT ROWID;
CREATE UNIQUE INDEX boards_by_game ON boards (game_id) WHERE game_id IS NOT NULL;
