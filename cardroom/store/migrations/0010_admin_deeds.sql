-- What was done, as JSON, so that each reader can have it in their own language. It is NULL in an
-- earlier entry, which has English words in `action` instead.
ALTER TABLE admin_actions ADD COLUMN deed TEXT;

-- No release wrote these two columns.
UPDATE admin_actions SET action = replace(action, '{tournament}', 'a tournament');
ALTER TABLE admin_actions DROP COLUMN tournament;
ALTER TABLE admin_actions DROP COLUMN changes;
