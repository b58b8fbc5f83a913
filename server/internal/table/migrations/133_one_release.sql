-- Nodes of different releases never share a database, so a table need not say which may take it.
ALTER TABLE tables DROP COLUMN checked_owner;
ALTER TABLE tables DROP COLUMN format;
