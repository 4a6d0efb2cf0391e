-- Format 1 kept no time for the offer of a table. Such an offer stands for a week from now.
UPDATE gm_tables SET offered_at = now() WHERE offered_to IS NOT NULL AND offered_at IS NULL;
ALTER TABLE gm_tables ADD CONSTRAINT offers_are_dated CHECK (offered_to IS NULL OR offered_at IS NOT NULL);
