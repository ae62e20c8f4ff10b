-- How many of its latest matches against other people count, and which of them it left: the latest is the lowest bit.
ALTER TABLE users ADD COLUMN recent_matches BIGINT NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN recent_leaves BIGINT NOT NULL DEFAULT 0;
-- The wait that it has earned, which begins when it next asks for the queue, and the end of the last one.
ALTER TABLE users ADD COLUMN queue_wait_minutes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN queue_opens_at BIGINT;

-- An account's rated matches of one mode in one quarter.
CREATE TABLE season_standings (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  season TEXT NOT NULL,
  mode TEXT NOT NULL,
  -- The account's, so that one index serves a rank.
  is_bot BIGINT NOT NULL,
  skill DOUBLE PRECISION NOT NULL,
  uncertainty DOUBLE PRECISION NOT NULL,
  rating BIGINT NOT NULL,
  matches BIGINT NOT NULL,
  wins BIGINT NOT NULL,
  finished BIGINT NOT NULL,
  points BIGINT NOT NULL,
  PRIMARY KEY (user_id, season, mode)
);
CREATE INDEX season_standings_by_rating ON season_standings (season, mode, is_bot, rating DESC, user_id, matches);
CREATE INDEX users_who_are_banned ON users (is_banned, id) WHERE is_banned = 1;

-- A room whose match has been put aside. The row stays until that match is finished, or runs out.
CREATE TABLE aside_rooms (
  code TEXT PRIMARY KEY,
  match_id TEXT NOT NULL,
  -- That of the room's commit.
  version BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  -- A short hash of the address that made the room.
  address BIGINT,
  gzipped BYTEA NOT NULL
);
CREATE INDEX aside_rooms_by_match ON aside_rooms (match_id);
CREATE INDEX aside_rooms_by_age ON aside_rooms (expires_at);
CREATE INDEX aside_rooms_by_address ON aside_rooms (address, expires_at);

CREATE TABLE clubs (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  -- Organisers are shown it, to share.
  join_code TEXT NOT NULL
);

CREATE TABLE club_members (
  club_id BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  role TEXT NOT NULL,
  joined_at BIGINT NOT NULL,
  PRIMARY KEY (club_id, user_id)
);
CREATE INDEX club_members_by_user ON club_members (user_id);

CREATE TABLE club_rooms (
  club_id BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
  room TEXT NOT NULL,
  shown_at BIGINT NOT NULL,
  PRIMARY KEY (club_id, room)
);

CREATE TABLE leagues (
  id BIGINT PRIMARY KEY,
  club_id BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX leagues_by_club ON leagues (club_id);

-- A tournament is one value, in MessagePack. The columns after it are written with it, for finding it.
CREATE TABLE tournaments (
  id BIGINT PRIMARY KEY,
  organiser_id BIGINT REFERENCES users ON DELETE SET NULL,
  revision BIGINT NOT NULL,
  packed BYTEA NOT NULL,
  -- A TournamentSummary as JSON.
  summary TEXT NOT NULL,
  club_id BIGINT REFERENCES clubs ON DELETE SET NULL,
  league_id BIGINT REFERENCES leagues ON DELETE SET NULL,
  is_open BIGINT NOT NULL,
  is_over BIGINT NOT NULL,
  starts_at BIGINT NOT NULL,
  -- When a gateway must next look at it.
  due_at BIGINT
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (is_open, is_over, starts_at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_club ON tournaments (club_id);
CREATE INDEX tournaments_by_league ON tournaments (league_id);

CREATE TABLE tournament_entries (
  tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX tournament_entries_by_user ON tournament_entries (user_id);

-- What each entrant of a league's finished tournament has earned.
CREATE TABLE league_results (
  tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  rank BIGINT NOT NULL,
  -- The same in each tournament: made from the account's id, or else from the name.
  player_key TEXT NOT NULL,
  user_id BIGINT,
  name TEXT NOT NULL,
  points BIGINT NOT NULL,
  wins BIGINT NOT NULL,
  PRIMARY KEY (tournament_id, rank)
);

-- A match is kept for as long as its tournament is.
ALTER TABLE matches ADD COLUMN tournament_id BIGINT;
