-- What a seek asks for, as 0 or 1 each.
ALTER TABLE seeks ADD COLUMN any_clock BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seeks ADD COLUMN casual BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seeks ADD COLUMN ask_first BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seeks ADD COLUMN lasting BIGINT NOT NULL DEFAULT 0;
-- When a later seek was first chosen before this one.
ALTER TABLE seeks ADD COLUMN passed_over BIGINT;
-- The game that was found, while it waits for a yes.
ALTER TABLE seeks ADD COLUMN found_id BIGINT;
ALTER TABLE seeks ADD COLUMN found_minutes BIGINT;
ALTER TABLE seeks ADD COLUMN found_rated BIGINT;
ALTER TABLE seeks ADD COLUMN answer_by BIGINT;

-- An invitation that is addressed to a player is a challenge.
ALTER TABLE invitations ADD COLUMN wants_rated BIGINT NOT NULL DEFAULT 1;
ALTER TABLE invitations ADD COLUMN to_id BIGINT REFERENCES players (id) ON DELETE CASCADE;
ALTER TABLE invitations ADD COLUMN declined BIGINT NOT NULL DEFAULT 0;
CREATE INDEX invitations_by_addressee ON invitations (to_id) WHERE to_id IS NOT NULL;

-- A sign-in that has these is a program's token.
ALTER TABLE sign_ins ADD COLUMN token_id TEXT;
ALTER TABLE sign_ins ADD COLUMN token_name TEXT;
ALTER TABLE sign_ins ADD COLUMN token_created_at BIGINT;

ALTER TABLE players ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN challenges_from TEXT NOT NULL DEFAULT 'anyone';
ALTER TABLE players ADD COLUMN shows_online BIGINT NOT NULL DEFAULT 1;
-- The part of the counts that is against people, and so not against Zen or a bot.
ALTER TABLE players ADD COLUMN people_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN people_draws BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN people_losses BIGINT NOT NULL DEFAULT 0;

-- What stands between two players, as one of them sees it.
CREATE TABLE relations (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    other_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- 'follows' or 'blocks'.
    stance TEXT,
    won BIGINT NOT NULL DEFAULT 0,
    drawn BIGINT NOT NULL DEFAULT 0,
    lost BIGINT NOT NULL DEFAULT 0,
    -- When their latest game with a result began.
    played_at BIGINT,
    -- How many of their games in that week were fit for its leaderboard.
    week BIGINT NOT NULL DEFAULT 0,
    week_games BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, other_id)
);

INSERT INTO relations (player_id, other_id, won, drawn, lost, played_at)
SELECT player_id, other_id, COUNT(CASE WHEN winner = side THEN 1 END),
    COUNT(CASE WHEN winner IS NULL THEN 1 END), COUNT(CASE WHEN winner <> side THEN 1 END),
    MAX(started_at)
FROM (
    SELECT soldiers_id AS player_id, t3rminators_id AS other_id, 'soldiers' AS side, winner,
        started_at
    FROM games WHERE reason <> 'abandoned'
    UNION ALL
    SELECT t3rminators_id, soldiers_id, 't3rminators', winner, started_at
    FROM games WHERE reason <> 'abandoned') AS results
WHERE player_id IN (SELECT id FROM players WHERE membership <> 'deleted')
AND other_id IN (SELECT id FROM players)
GROUP BY player_id, other_id;

UPDATE players SET people_wins = won, people_draws = drawn, people_losses = lost
FROM (
    SELECT player_id, SUM(won) AS won, SUM(drawn) AS drawn, SUM(lost) AS lost
    FROM relations GROUP BY player_id) AS totals
WHERE players.id = player_id;

DELETE FROM relations WHERE other_id IN (SELECT id FROM players WHERE membership = 'deleted');

CREATE INDEX relations_by_other ON relations (other_id);
CREATE INDEX relations_by_stance ON relations (player_id, stance) WHERE stance IS NOT NULL;
CREATE INDEX players_who_played ON players (rating, id)
    WHERE rating IS NOT NULL AND banned_at IS NULL AND bot = 0
    AND people_wins + people_draws + people_losses > 0;

-- Each player's games that counted in the latest week in which any did.
CREATE TABLE weeks (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    week BIGINT NOT NULL,
    points BIGINT NOT NULL,
    won BIGINT NOT NULL,
    drawn BIGINT NOT NULL,
    lost BIGINT NOT NULL
);
CREATE INDEX weeks_by_points ON weeks (week, points, player_id);

CREATE INDEX games_with_results ON games (started_at) WHERE reason <> 'abandoned';

-- The ids of the players who have a page open on the node, as a JSON array.
ALTER TABLE nodes ADD COLUMN online TEXT NOT NULL DEFAULT '[]';

-- The site's one key for Web Push, as PKCS #8 in base64url. It is made when it is first needed.
CREATE TABLE push_key (
    id BIGINT NOT NULL PRIMARY KEY CHECK (id = 1),
    private_key TEXT NOT NULL
);

-- A device that has asked for notifications. It goes with the device's sign-in.
CREATE TABLE push_subscriptions (
    token_hash TEXT COLLATE "C" NOT NULL PRIMARY KEY REFERENCES sign_ins (token_hash) ON DELETE CASCADE,
    endpoint TEXT COLLATE "C" NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    subscribed_at BIGINT NOT NULL
);
