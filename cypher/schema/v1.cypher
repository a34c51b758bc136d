// The constraints and indexes of format 1.
CREATE CONSTRAINT newsloom_key IF NOT EXISTS FOR (n:Newsloom) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT lock_key IF NOT EXISTS FOR (n:Lock) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT day_date IF NOT EXISTS FOR (n:Day) REQUIRE n.date IS UNIQUE;
CREATE CONSTRAINT analysis_name IF NOT EXISTS FOR (n:Analysis) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT article_key IF NOT EXISTS FOR (n:Article) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT source_name IF NOT EXISTS FOR (n:Source) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT input_name IF NOT EXISTS FOR (n:Input) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT term_key IF NOT EXISTS FOR (n:Term) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT entity_name IF NOT EXISTS FOR (n:Entity) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT event_id IF NOT EXISTS FOR (n:Event) REQUIRE n.id IS UNIQUE;
CREATE INDEX article_digest IF NOT EXISTS FOR (n:Article) ON (n.digest);
CREATE INDEX article_address IF NOT EXISTS FOR (n:Article) ON (n.address);
CREATE INDEX article_id IF NOT EXISTS FOR (n:Article) ON (n.id);
CREATE INDEX article_day IF NOT EXISTS FOR (n:Article) ON (n.day);
CREATE INDEX article_first_seen IF NOT EXISTS FOR (n:Article) ON (n.first_seen);
CREATE INDEX event_start IF NOT EXISTS FOR (n:Event) ON (n.start);
CREATE FULLTEXT INDEX article_text IF NOT EXISTS FOR (n:Article) ON EACH [n.title, n.text]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}};
CREATE CONSTRAINT burst_id IF NOT EXISTS FOR (n:Burst) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT story_id IF NOT EXISTS FOR (n:Story) REQUIRE n.id IS UNIQUE;
CREATE INDEX article_published IF NOT EXISTS FOR (n:Article) ON (n.published);
