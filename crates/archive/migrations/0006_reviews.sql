INSERT INTO locks (name) VALUES ('reviews');

-- A match's review, from when it is asked for.
CREATE TABLE reviews (
  match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  -- 'waiting', also while it is being made, and then 'done' or 'failed'.
  state TEXT NOT NULL,
  asked_at BIGINT NOT NULL,
  -- While it waits: a short hash of the address that asked.
  address BIGINT,
  -- How often a gateway has taken it, and until when the last of them has it.
  claims BIGINT NOT NULL DEFAULT 0,
  claimed_until BIGINT NOT NULL DEFAULT 0,
  percent BIGINT NOT NULL DEFAULT 0,
  -- A MatchReview as JSON, once it is done.
  review TEXT
);
CREATE INDEX reviews_by_state ON reviews (state, asked_at, match_id);
