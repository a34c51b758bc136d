// Every name in use as [name, type, articles], those that no article writes, the stored merges as [variant, name],
// and each [abbreviation, name] that an article has used for one entity. An entity's list outlives removed articles.
MATCH (entity:Entity)
WITH entity, entity.articles AS articles
WITH collect(CASE WHEN articles > 0 THEN [entity.name, entity.type, articles] END) AS names,
  collect(CASE WHEN articles = 0 THEN entity.name END) AS unwritten,
  collect(CASE WHEN entity.abbreviations IS NOT NULL THEN entity END) AS abbreviated
RETURN names, unwritten,
  COLLECT { MATCH (variant)-[:SAME_AS]->(entity) RETURN [variant.name, entity.name] } AS links,
  COLLECT {
    UNWIND abbreviated AS entity
    UNWIND entity.abbreviations AS short
    WITH entity, short WHERE EXISTS { (entity)<-[mention:MENTIONS]-() WHERE mention.text = short }
    RETURN [short, entity.name]
  } AS abbreviations
