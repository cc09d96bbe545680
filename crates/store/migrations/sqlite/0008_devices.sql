-- What a guest is called on their own devices.
ALTER TABLE players ADD COLUMN nickname TEXT;

-- Games against Zen that were played on a device. Only their player sees them.
CREATE TABLE own_games (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    -- Counts the player's games of one `played_at`, in the order in which they came.
    arrival BIGINT NOT NULL,
    level TEXT NOT NULL,
    side TEXT NOT NULL,
    minutes BIGINT,
    moves TEXT NOT NULL,
    winner TEXT,
    reason TEXT NOT NULL,
    PRIMARY KEY (player_id, key)
);
CREATE UNIQUE INDEX own_games_by_time ON own_games (player_id, played_at, arrival);

-- The players of one browser share its endpoint, each in their own slot.
ALTER TABLE push_subscriptions RENAME TO old_push_subscriptions;
CREATE TABLE push_subscriptions (
    token_hash TEXT NOT NULL PRIMARY KEY REFERENCES sign_ins (token_hash) ON DELETE CASCADE,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    subscribed_at BIGINT NOT NULL,
    slot TEXT NOT NULL DEFAULT '0',
    UNIQUE (endpoint, slot)
);
INSERT INTO push_subscriptions SELECT *, '0' FROM old_push_subscriptions;
DROP TABLE old_push_subscriptions;

-- The digits that lead to an invitation by link, until a game comes of it.
ALTER TABLE invitations ADD COLUMN code BIGINT;
CREATE UNIQUE INDEX invitations_by_code ON invitations (code) WHERE code IS NOT NULL;
