-- 'moderator' or 'operator'.
ALTER TABLE players ADD COLUMN staff TEXT;
-- When the account was made, which for a former guest is later than `created_at`.
ALTER TABLE players ADD COLUMN signed_up_at BIGINT;
CREATE INDEX players_by_age ON players (COALESCE(signed_up_at, created_at)) WHERE membership = 'account';

-- 1 if its rating changes were taken back.
ALTER TABLE games ADD COLUMN voided BIGINT NOT NULL DEFAULT 0;

CREATE TABLE site (
    id BIGINT NOT NULL PRIMARY KEY CHECK (id = 1),
    announcement TEXT,
    -- 1 while a stop is planned.
    stopping BIGINT NOT NULL,
    -- The latest daily backup, and why the attempt after it failed.
    backed_up_at BIGINT,
    backup_failure TEXT
);
INSERT INTO site (id, stopping) VALUES (1, 0);

-- The open reports. Each is about a player or a tournament. A doubtful name has no reporter.
CREATE TABLE reports (
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    tournament_id TEXT COLLATE "C" REFERENCES tournaments (id) ON DELETE CASCADE,
    reporter_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    reason TEXT NOT NULL,
    game_id TEXT,
    alias TEXT,
    made_at BIGINT NOT NULL,
    CHECK ((player_id IS NULL) <> (tournament_id IS NULL))
);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_tournament ON reports (tournament_id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);

-- What the staff have done. `actor` is null for the command line.
CREATE TABLE staff_log (
    number BIGINT NOT NULL PRIMARY KEY,
    done_at BIGINT NOT NULL,
    actor TEXT,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX staff_log_by_time ON staff_log (done_at);

-- The words that the operator has added to the screening of names.
CREATE TABLE screened_words (
    word TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    refused BIGINT NOT NULL
);

-- The certificate that the nodes share for a domain, from one authority. It is in no backup.
CREATE TABLE certificates (
    domain TEXT NOT NULL,
    authority TEXT NOT NULL,
    -- The account at the authority as JSON, and the private key and the chain as PEM.
    account TEXT,
    pem TEXT,
    -- Until then one node is ordering a certificate, and every node answers its challenge.
    claim_ends_at BIGINT NOT NULL,
    challenge_answer TEXT,
    PRIMARY KEY (domain, authority)
);
