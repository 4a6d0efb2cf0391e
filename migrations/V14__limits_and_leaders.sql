-- Who leads a fight no longer follows from its table. The one who changed it last as its leader keeps it.
ALTER TABLE fights RENAME opener TO leader;
ALTER TABLE fights
    -- Whose limit it counts against.
    ADD COLUMN started_by bigint,
    -- In a thread, the channel that the thread belongs to.
    ADD COLUMN thread_of bigint;
UPDATE fights SET tracker = tracker - 'stays_with_opener';

ALTER TABLE live_messages
    -- The line that the shown message shrinks to, if it is replaced after someone has replied to it.
    ADD COLUMN remnant text,
    ADD COLUMN has_replies boolean NOT NULL DEFAULT false;

-- What a tick sends waits behind what answers a tap, unless such an answer waits in the same lane.
ALTER TABLE outbox ADD COLUMN is_background boolean NOT NULL DEFAULT false;
DROP INDEX outbox_heads;
CREATE INDEX outbox_heads ON outbox ((attempts > 0 OR follows_failure), is_background, due_at, id)
    WHERE is_head;
CREATE INDEX outbox_background ON outbox (lane) WHERE is_background;
CREATE FUNCTION hurry_outbox_lane() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE outbox SET is_background = false WHERE id = ANY (ARRAY (
        SELECT id FROM outbox WHERE lane = NEW.lane AND is_background FOR UPDATE SKIP LOCKED));
    RETURN NULL;
END $$;
CREATE TRIGGER answer_queues AFTER INSERT ON outbox
    FOR EACH ROW WHEN (NOT NEW.is_background AND NOT NEW.is_head) EXECUTE FUNCTION hurry_outbox_lane();

-- A server's proofs count against one limit. Those that were kept without a server count against none.
ALTER TABLE proofs ADD COLUMN guild_id bigint;
CREATE INDEX proofs_by_server ON proofs (guild_id);
CREATE INDEX gm_tables_sealed ON gm_tables (guild_id) WHERE seal_seed IS NOT NULL;

-- A waiting message names its proof by the commitment, and holds no copy.
CREATE INDEX proofs_by_commitment ON proofs (commitment);
UPDATE outbox
SET job = jsonb_set(job::jsonb, picture || 'scene'::text,
        to_jsonb(substring(job #>> (picture || 'scene'::text) FROM '"commitment": "(\w+)"')))
FROM (SELECT ARRAY['errand', action, 'message', 'pictures', '0'] AS picture
      FROM unnest(ARRAY['post', 'dm', 'finish']) AS action) AS places
WHERE job #>> (picture || 'painter'::text) = 'proof';

-- A recap's file is plain text.
UPDATE table_rolls
SET summary = jsonb_set(summary, '{result}',
        to_jsonb(regexp_replace(summary ->> 'result', '\*\*(Q[LS] \d)\*\*', '\1', 'g')))
WHERE summary ->> 'result' LIKE '%**Q%';
