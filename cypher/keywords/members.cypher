// The articles of the event $id by language, originals first and then the most representative.
// `revision` is that of the articles which the event was made from.
MATCH (event:Event {id: $id})<-[link:REPORTS]-(article:Article), (analysis:Analysis {name: 'events'})
WITH event, analysis, article, EXISTS { (article)-[:COPY_OF]->() } AS is_copy
ORDER BY is_copy, link.rank
WITH event.digest AS digest, analysis.revision AS revision, article.lang AS lang,
  collect(article.key) AS keys, count(CASE WHEN NOT is_copy THEN 1 END) AS originals
RETURN digest, revision, lang, CASE originals WHEN 0 THEN keys[..1] ELSE keys[..originals] END AS keys
ORDER BY originals DESC, lang
