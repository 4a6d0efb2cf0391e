ALTER TABLE gm_tables ADD COLUMN co_gms bigint[] NOT NULL DEFAULT '{}';
CREATE INDEX gm_tables_by_co_gm ON gm_tables USING gin (co_gms);

-- It goes by its table's channel, since a handover makes a new table and keeps the party.
CREATE TABLE parties (
    channel_id bigint PRIMARY KEY
);

CREATE TABLE party_members (
    channel_id    bigint NOT NULL REFERENCES parties ON DELETE CASCADE,
    character_id  bigint NOT NULL REFERENCES characters ON DELETE CASCADE,
    user_id       bigint NOT NULL,
    user_name     text NOT NULL,
    -- Who plays the hero today, in place of its owner.
    borrower      bigint,
    borrower_name text,
    lent_at       timestamptz,
    -- The party's last rest, and what it changed for this hero.
    rest_id       bigint,
    rest_change   jsonb,
    PRIMARY KEY (channel_id, character_id)
);
CREATE INDEX party_members_by_character ON party_members (character_id);
CREATE INDEX party_members_by_user ON party_members (user_id);
CREATE INDEX party_members_by_borrower ON party_members (borrower) WHERE borrower IS NOT NULL;
CREATE INDEX party_members_by_loan ON party_members (lent_at) WHERE lent_at IS NOT NULL;

-- A follow-up belongs to whoever rolled, who need not own the character.
CREATE INDEX follow_ups_by_user ON follow_ups (user_id);

ALTER TABLE group_rolls
    ADD COLUMN adjustment jsonb NOT NULL DEFAULT '{"modifier": 0, "boost": null}',
    ADD COLUMN harder_by integer NOT NULL DEFAULT 0;
ALTER TABLE group_roll_answers
    -- Of a party's hero, and otherwise 0.
    ADD COLUMN character_id bigint NOT NULL DEFAULT 0,
    ADD COLUMN quality integer,
    -- The message whose button was pressed, if the outbox is to edit it.
    ADD COLUMN channel_id bigint,
    ADD COLUMN message_id bigint,
    DROP CONSTRAINT group_roll_answers_pkey,
    ADD PRIMARY KEY (group_roll_id, user_id, character_id);

CREATE TABLE karma_left_out (
    table_id  bigint NOT NULL REFERENCES gm_tables ON DELETE CASCADE,
    user_id   bigint NOT NULL,
    user_name text NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX karma_left_out_by_user ON karma_left_out (user_id);
