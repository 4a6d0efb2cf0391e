-- A GM's prepared foes. Only names and numbers, and never the text that they were read from.
CREATE TABLE foes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id    bigint NOT NULL,
    name       text NOT NULL,
    game       text NOT NULL,
    -- A foe has a sheet, and an encounter has groups of the user's foes.
    sheet      jsonb,
    groups     jsonb,
    changed_at timestamptz NOT NULL,
    CHECK ((sheet IS NULL) <> (groups IS NULL))
);
CREATE UNIQUE INDEX foes_by_name ON foes (user_id, lower(name));

-- A form that could not be read, kept so that nothing has to be pasted again.
CREATE TABLE foe_drafts (
    user_id    bigint PRIMARY KEY,
    created_at timestamptz NOT NULL,
    draft      jsonb NOT NULL
);
