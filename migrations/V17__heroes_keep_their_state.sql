ALTER TABLE characters
    -- Counters, harm and conditions. An import leaves them alone.
    ADD COLUMN state jsonb NOT NULL DEFAULT '{}',
    -- The state is written only if this is still what was read.
    ADD COLUMN state_revision bigint NOT NULL DEFAULT 0;

ALTER TABLE fights
    -- Those that are in it, or would be after an undo.
    ADD COLUMN characters bigint[] NOT NULL DEFAULT '{}',
    -- Counts the changes of its list.
    ADD COLUMN revision bigint NOT NULL DEFAULT 0;

-- Resisting is a roll of its own. A button that would read the action's dice again says that it is used up.
DELETE FROM follow_ups WHERE follow_up ? 'resist';

-- A combatant's body, rolls and notes become a sheet with a state.
CREATE FUNCTION with_sheets(combatants jsonb, game text, language text) RETURNS jsonb LANGUAGE sql AS $$
    SELECT coalesce(jsonb_agg(it - 'body' - 'rolls' - 'notes' || jsonb_build_object(
        'sheet', jsonb_build_object(
            'system', game,
            'values', jsonb_build_object('stats', stats, 'rolls', (
                SELECT coalesce(jsonb_agg(jsonb_build_object(
                    'name', CASE language WHEN 'de' THEN german ELSE initcap(purpose) END,
                    'dice', it -> 'rolls' -> purpose, 'group', 'combat', 'purpose', purpose)), '[]')
                FROM (VALUES ('attack', 'Angriff'), ('defence', 'Verteidigung'), ('damage', 'Schaden'))
                    AS parts (purpose, german)
                WHERE it -> 'rolls' -> purpose <> 'null' AND (purpose <> 'defence' OR NOT stats ? 'AC'))),
            'state', jsonb_build_object('used', used, 'conditions', (
                SELECT coalesce(jsonb_agg(jsonb_build_object('name', note -> 'text', 'level', 1)), '[]')
                FROM jsonb_array_elements(it -> 'notes') AS note))),
        'timers', (
            SELECT coalesce(jsonb_agg(jsonb_build_object(
                'condition', note -> 'text', 'ends', jsonb_build_object('at', note -> 'ends'))), '[]')
            FROM jsonb_array_elements(it -> 'notes') AS note WHERE note -> 'ends' <> 'null'),
        'overrides', (
            SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(stats), characters
            WHERE id = (it #>> '{side,hero,character}')::bigint AND value IS DISTINCT FROM
                ((source #> '{imported,stats}') || (source #> '{by_hand,stats}')) -> key)
    ) ORDER BY place), '[]')
    FROM jsonb_array_elements(combatants) WITH ORDINALITY AS listed (it, place),
        LATERAL (SELECT CASE WHEN game IN ('dsa4', 'dsa5') THEN 'LeP'
            WHEN game = 'shadowrun' THEN 'Boxes' ELSE 'HP' END AS health) AS names,
        LATERAL (SELECT
            jsonb_strip_nulls(jsonb_build_object(
                health, it #> '{body,points,most}',
                'RS', nullif(it #> '{body,points,armour}', '0'),
                'AC', substring(it #>> '{rolls,defence}' FROM '^\d{1,9}$')::integer,
                'WS*', it #> '{body,wounds,armoured}',
                'WS', it #> '{body,wounds,bare}')) AS stats,
            jsonb_strip_nulls(jsonb_build_object(
                health, nullif(least(coalesce((it #>> '{body,points,lost}')::bigint, 0), 99999), 0),
                'Wounds', nullif(it #> '{body,wounds,wounds}', '0'),
                'Exhaustion', nullif(it #> '{body,wounds,exhaustion}', '0'))) AS used) AS figures
$$;

UPDATE fights SET tracker = jsonb_set(tracker - 'applied' - 'applied_up_to', '{fight,combatants}',
        with_sheets(tracker #> '{fight,combatants}', tracker #>> '{fight,system}', language))
    || jsonb_build_object('history', (
        SELECT coalesce(jsonb_agg(step || jsonb_build_object(
            'deed', CASE WHEN step -> 'deed' ? 'hit' THEN '"hit"' ELSE step -> 'deed' END,
            'earlier', with_sheets(step -> 'earlier', tracker #>> '{fight,system}', language)) ORDER BY place), '[]')
        FROM jsonb_array_elements(tracker -> 'history') WITH ORDINALITY AS steps (step, place)));

DROP FUNCTION with_sheets;

UPDATE fights SET characters = ARRAY (
    SELECT DISTINCT id::bigint FROM jsonb_path_query(tracker, 'strict $.**.hero.character') AS id
    WHERE id <> 'null');

-- A hero who is in several fights takes the wounds of the one that was played last.
UPDATE characters SET state = hero.state
FROM (
    SELECT DISTINCT ON (1) (it #>> '{side,hero,character}')::bigint AS id, it #> '{sheet,state}' AS state
    FROM fights, jsonb_array_elements(tracker #> '{fight,combatants}') AS it
    ORDER BY 1, changed_at DESC) AS hero
WHERE characters.id = hero.id;
