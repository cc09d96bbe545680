-- Who runs the site, and how to reach them, as its operator's page gives them.
ALTER TABLE site ADD COLUMN operator TEXT;
ALTER TABLE site ADD COLUMN contact TEXT;
