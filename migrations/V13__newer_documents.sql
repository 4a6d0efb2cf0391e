-- No table changes, but fights and battles are now stored in forms that 0.2 refuses. As a migration,
-- that keeps 0.2 from starting here, and has the embedded database dumped first.
SELECT;
