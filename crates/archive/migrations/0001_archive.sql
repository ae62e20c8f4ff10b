-- One text for SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

CREATE TABLE users (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  -- The name with its letter case and Unicode form folded away.
  name_key TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  status TEXT NOT NULL DEFAULT 'online',
  is_bot BIGINT NOT NULL,
  is_operator BIGINT NOT NULL DEFAULT 0,
  is_banned BIGINT NOT NULL DEFAULT 0,
  avatar_version BIGINT,
  failed_sign_ins BIGINT NOT NULL DEFAULT 0,
  failed_at BIGINT NOT NULL DEFAULT 0,
  -- These three are null until the first rated match.
  skill DOUBLE PRECISION,
  uncertainty DOUBLE PRECISION,
  rating BIGINT,
  rated_matches BIGINT NOT NULL DEFAULT 0,
  matches BIGINT NOT NULL DEFAULT 0,
  wins BIGINT NOT NULL DEFAULT 0,
  finished BIGINT NOT NULL DEFAULT 0,
  points BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX users_by_rating ON users (is_bot, rating DESC, id) WHERE rating IS NOT NULL AND is_banned = 0;

CREATE TABLE avatars (
  user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  media_type TEXT NOT NULL,
  image BYTEA NOT NULL
);

-- Tokens are stored as their SHA-256. An API token has a label, and no refresh token.
CREATE TABLE sessions (
  id BIGINT PRIMARY KEY,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  label TEXT,
  issued_at BIGINT NOT NULL,
  access_digest BYTEA NOT NULL UNIQUE,
  access_until BIGINT NOT NULL,
  refresh_digest BYTEA UNIQUE,
  spent_digest BYTEA UNIQUE
);
CREATE INDEX sessions_by_user ON sessions (user_id);

CREATE TABLE presence (
  user_id BIGINT NOT NULL,
  gateway BIGINT NOT NULL,
  seen_until BIGINT NOT NULL,
  PRIMARY KEY (user_id, gateway)
);

CREATE TABLE places (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  room TEXT NOT NULL,
  joined_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, room)
);

CREATE TABLE matches (
  id TEXT PRIMARY KEY,
  -- A MatchSummary as JSON, less its players.
  summary TEXT NOT NULL
);

CREATE TABLE records (
  match_id TEXT PRIMARY KEY REFERENCES matches,
  gzipped BYTEA NOT NULL
);

CREATE TABLE finishers (
  match_id TEXT NOT NULL REFERENCES matches,
  seat BIGINT NOT NULL,
  user_id BIGINT REFERENCES users,
  name TEXT NOT NULL,
  rating_change BIGINT,
  -- A SeatResult as JSON.
  result TEXT NOT NULL,
  -- The match's, so that one index serves a history.
  ended_at BIGINT NOT NULL,
  is_public BIGINT NOT NULL,
  PRIMARY KEY (match_id, seat)
);
CREATE INDEX finishers_by_user ON finishers (user_id, ended_at DESC, match_id, is_public) WHERE user_id IS NOT NULL;

CREATE TABLE achievements (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  code TEXT NOT NULL,
  earned_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, code)
);

CREATE TABLE maps (
  id BIGINT PRIMARY KEY,
  author_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  name_key TEXT NOT NULL,
  -- A MapInfo and a MapFile, as JSON.
  info TEXT NOT NULL,
  file TEXT NOT NULL,
  score BIGINT NOT NULL DEFAULT 0,
  created_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL
);
CREATE INDEX maps_by_author ON maps (author_id);
CREATE INDEX maps_by_score ON maps (score DESC, created_at DESC, id);
CREATE INDEX maps_by_age ON maps (created_at DESC, id);

CREATE TABLE votes (
  map_id BIGINT NOT NULL REFERENCES maps ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  value BIGINT NOT NULL,
  PRIMARY KEY (map_id, user_id)
);
CREATE INDEX votes_by_user ON votes (user_id);

-- What one user has asked of another: 'friend' or 'block'.
CREATE TABLE ties (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  other_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  kind TEXT NOT NULL,
  PRIMARY KEY (user_id, other_id)
);
CREATE INDEX ties_by_other ON ties (other_id);

-- A group has a name. A conversation of two has their ids as its pair.
CREATE TABLE conversations (
  id BIGINT PRIMARY KEY,
  name TEXT,
  pair TEXT UNIQUE,
  last_number BIGINT NOT NULL DEFAULT 0,
  updated_at BIGINT NOT NULL
);

-- A group's owner is its member of the lowest rank, so the role passes on by itself.
CREATE TABLE members (
  conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  rank BIGINT NOT NULL,
  -- The last message before they came, which they may not read, and the last that they have read.
  joined_after BIGINT NOT NULL,
  read_up_to BIGINT NOT NULL,
  PRIMARY KEY (conversation_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE messages (
  conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
  number BIGINT NOT NULL,
  author_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  text TEXT NOT NULL,
  room TEXT,
  sent_at BIGINT NOT NULL,
  is_edited BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (conversation_id, number)
);
CREATE INDEX messages_by_author ON messages (author_id, sent_at);

CREATE TABLE reports (
  id BIGINT PRIMARY KEY,
  reporter_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  -- A Subject as JSON.
  subject TEXT NOT NULL,
  accused_id BIGINT REFERENCES users ON DELETE CASCADE,
  quote TEXT,
  reason TEXT NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX reports_by_age ON reports (created_at, id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_accused ON reports (accused_id);
