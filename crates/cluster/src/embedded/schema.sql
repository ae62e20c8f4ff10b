CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    part INTEGER NOT NULL,
    owner TEXT,
    head TEXT NOT NULL,
    due INTEGER NOT NULL,
    listing BLOB,
    state BLOB NOT NULL,
    setup BLOB NOT NULL
) STRICT;
CREATE INDEX IF NOT EXISTS rooms_by_due ON rooms (part, due);

CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    log TEXT NOT NULL,
    entry BLOB NOT NULL
) STRICT;
CREATE INDEX IF NOT EXISTS entries_by_log ON entries (code, log, id);

CREATE TABLE IF NOT EXISTS reservations (
    key TEXT PRIMARY KEY,
    value BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX IF NOT EXISTS reservations_by_expiry ON reservations (expires_at);

PRAGMA user_version = 1;
