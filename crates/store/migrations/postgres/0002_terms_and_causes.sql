-- A game's terms, and what ended it.
ALTER TABLE games ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'unknown';
ALTER TABLE games ADD COLUMN cause TEXT;
-- The side that gave up or ran out of time.
ALTER TABLE games ADD COLUMN ended_by TEXT;
UPDATE games SET rated = 1 WHERE soldiers_rating IS NOT NULL AND t3rminators_rating IS NOT NULL;
UPDATE games SET origin = 'zen' WHERE soldiers_id IS NULL OR t3rminators_id IS NULL;

ALTER TABLE games ADD COLUMN rematch_leave_zen BIGINT NOT NULL DEFAULT 0;
-- Whose offer was declined: 1 for the Soldiers and 2 for the T3rminators, added up.
ALTER TABLE games ADD COLUMN rematch_declined BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_offer ON games (rematch_until) WHERE rematch_until IS NOT NULL;
-- By the player to whom it is made.
CREATE INDEX games_by_offer_to ON games
    ((CASE rematch_by WHEN 'soldiers' THEN t3rminators_id ELSE soldiers_id END), rematch_until)
    WHERE rematch_until IS NOT NULL;

ALTER TABLE invitations ADD COLUMN host_leave_zen BIGINT NOT NULL DEFAULT 0;
ALTER TABLE invitations ADD COLUMN friend_leave_zen BIGINT NOT NULL DEFAULT 0;

-- What an account's name looks like. The server fills in those that are null as it starts.
ALTER TABLE players ADD COLUMN name_shape TEXT COLLATE "C";
CREATE INDEX players_by_shape ON players (name_shape) WHERE membership = 'account';

CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);

-- Until then the clocks stand still, because a node cannot store moves.
ALTER TABLE service_time ADD COLUMN halt_ends_at BIGINT NOT NULL DEFAULT 0;

-- Names the copy of the database that the nodes last served. If this is another, it may lack
-- changes that players have seen. It is in no backup.
CREATE TABLE timeline (name TEXT);
INSERT INTO timeline (name) VALUES (NULL);

-- The change that causes the news now writes it, and names its node.
ALTER TABLE player_news ADD COLUMN node_id BIGINT NOT NULL DEFAULT 0;
DROP FUNCTION note_player_news CASCADE;

-- The code of the face that the player chose.
ALTER TABLE players ADD COLUMN face TEXT;

-- What a player has done in levels, lessons and puzzles. `parts` is a JSON object.
CREATE TABLE progress (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    parts TEXT NOT NULL
);
